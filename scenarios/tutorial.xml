<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="mission-command" title="Tutorial: your first game"
          first-side="blue" start="06:00" tutorial="yes">
  <description>
    Ten minutes, step by step: an order, a hot company, a separated element and a printed sheet. The
    forces are illustrative.

    A Company is fighting for an orchard, so it is hot. B Company is out of contact, so it is cold.
    They are the two examples on page 13 of the rulebook.
  </description>
  <briefing>Blue and Red are fighting for an orchard, on the road to a bridge.</briefing>

  <side id="blue" name="Blue">
    <briefing>A Company is in the orchard and under attack. B Company waits in reserve.</briefing>
    <objective id="hold-orchard" name="Hold the orchard" points="1"/>

    <unit id="div" name="Division" echelon="division" player="Blue CO">
      <element id="div-hq" name="Division HQ" type="command" radio="long"/>

      <unit id="regt" name="Regiment" echelon="regiment" gap="2500m">
        <element id="regt-hq" name="Regiment HQ" type="command" radio="long"/>

        <unit id="bn" name="1st Battalion" echelon="battalion" player="Blue battalion" gap="1500m">
          <briefing>
            Both companies are yours. A hot company takes longer to act on an order than a cold one,
            so think ahead.
          </briefing>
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
    <briefing>
      The orchard blocks your way to the bridge. It seems to be held by one company.
    </briefing>
    <objective id="take-orchard" name="Take the orchard" points="1"/>

    <unit id="r" name="Red Company" echelon="company" player="Red CO" situation="hot">
      <order>Take the orchard</order>
      <element id="r-hq" name="Red HQ" type="command" radio="long"/>
      <element id="r1" name="R1" type="integrated"/>
      <element id="r2" name="R2" type="integrated"/>
    </unit>
  </side>
</scenario>
