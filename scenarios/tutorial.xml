<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="mission-command" title="Tutorial: two orders"
          first-side="blue" start="06:00">
  <description>
    Send two orders and see why each takes until turn 3. The forces are illustrative.

    These are the two examples on page 13 of the rulebook. A Company is fighting for an orchard,
    so it is hot. B Company is out of contact, so it is cold.

    1. Click A Company in the Forces tree and press M. The composer opens with an order from its
    superior, 1st Battalion. Type “Withdraw”, note that it will be acted on in turn 3, and press
    Enter.

    2. Click B Company and press M. Change From to Division, type “Advance” and press Enter. This
    order has three hops to make, one a turn: to Regiment, to 1st Battalion, to B Company.

    3. Read “Due this bound” on the right, then press N or click End Bound. “Tell the players” says
    what has reached whom. A turn has two bounds, so press N again to end Red's.

    4. It is turn 2. A Company's HQ has its order, but a hot group needs this turn to pass it round:
    every element must communicate. Press N twice.

    5. It is turn 3, and A Company withdraws. B Company gets its order with its first action and,
    being cold, advances with its second. Press N to end the bound and see it delivered.

    6. Press Ctrl+Z to go back to Blue's bound of turn 3. Click B Company and press H to make it
    hot: now it will not act until turn 5. Press C to make it cold again.

    7. Press Ctrl+P to print a status sheet for each group. There is nothing to save: the game is
    on disk after every step.
  </description>

  <side id="blue" name="Blue">
    <unit id="div" name="Division" echelon="division" player="Blue CO">
      <element id="div-hq" name="Division HQ" type="command" radio="long"/>

      <unit id="regt" name="Regiment" echelon="regiment" gap="2500m">
        <element id="regt-hq" name="Regiment HQ" type="command" radio="long"/>

        <unit id="bn" name="1st Battalion" echelon="battalion" player="Blue battalion" gap="1500m">
          <element id="bn-hq" name="Battalion HQ" type="command" radio="long"/>

          <unit id="a" name="A Company" echelon="company" gap="800m"
                terrain="open-woods" situation="hot">
            <order>Hold the orchard</order>
            <element id="a-hq" name="A HQ" type="command" radio="long"/>
            <element id="a1" name="A1" type="integrated"/>
            <element id="a2" name="A2" type="integrated"/>
            <element id="a3" name="A3" type="integrated"/>
          </unit>

          <unit id="b" name="B Company" echelon="company" gap="400m">
            <order>Wait in reserve</order>
            <element id="b-hq" name="B HQ" type="command" radio="long"/>
            <element id="b1" name="B1" type="integrated"/>
            <element id="b2" name="B2" type="integrated"/>
            <element id="b3" name="B3" type="integrated"/>
          </unit>
        </unit>
      </unit>
    </unit>
  </side>

  <side id="red" name="Red">
    <unit id="r" name="Red Company" echelon="company" player="Red CO" situation="hot">
      <order>Take the orchard</order>
      <element id="r-hq" name="Red HQ" type="command" radio="long"/>
      <element id="r1" name="R1" type="integrated"/>
      <element id="r2" name="R2" type="integrated"/>
    </unit>
  </side>
</scenario>
