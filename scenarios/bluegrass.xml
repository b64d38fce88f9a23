<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="wbts" title="The Bluegrass, 1862" first-side="union" risk-dice="2" casualty-table="2 killed, 3 wounded" last-turn="8">
  <description>
    One slow Union army meets two Confederate ones in Kentucky. It is illustrative: the ratings,
    strengths, hexes, chits and casualty table are made up.

    It makes an evening for two to four players, on any numbered hex sheet. Bring your own combat
    table. A side wins if it achieves both its objectives. Before the first
    turn, ask the Union about its two appointments.
  </description>
  <briefing>
    Kentucky, October 1862, in a drought. A river runs between columns 12 and 13, with one bridge
    from 1212 to 1312. The only good water is at the springs in 1011.
  </briefing>
  <barrier between="1209 1309"/>
  <barrier between="1209 1310"/>
  <barrier between="1210 1310"/>
  <barrier between="1210 1311"/>
  <barrier between="1211 1311"/>
  <barrier between="1211 1312"/>
  <barrier between="1212 1313"/>
  <barrier between="1213 1313"/>
  <side id="union" name="Union" chits="0 1 1 2 2 3">
    <briefing>
      You have two choices to make before the first turn. Thomas could take III Corps from Gilbert,
      and Sheridan could take the Cavalry Corps, at the cost of 1 from each rating.
    </briefing>
    <objective id="union-springs" name="Have troops in 1011 at the end" points="1"/>
    <objective id="union-bridge" name="Have troops in 1212 at the end" points="1"/>

    <unit id="ohio" name="Army of the Ohio" echelon="army" hex="1009" player="Union centre">
      <briefing>
        Buell is slow to move. Keep the corps close enough for him to move them all when he does.
      </briefing>
      <element id="ohio-reserve" name="Reserve Brigade" type="infantry" strength="1" mp="3"/>
    </unit>
    <unit id="i" name="I Corps" echelon="corps" hex="0910" player="Union wings">
      <element id="d2" name="2nd Division" type="infantry" strength="3" mp="3"/>
      <element id="d3" name="3rd Division" type="infantry" strength="3" mp="3"/>
      <element id="d10" name="10th Division" type="infantry" strength="5" mp="3"/>
    </unit>
    <unit id="ii" name="II Corps" echelon="corps" hex="1110" player="Union wings">
      <element id="d4" name="4th Division" type="infantry" strength="3" mp="3"/>
      <element id="d5" name="5th Division" type="infantry" strength="3" mp="3"/>
      <element id="d6" name="6th Division" type="infantry" strength="3" mp="3"/>
    </unit>
    <unit id="iii" name="III Corps" echelon="corps" hex="1010" player="Union centre">
      <element id="d1" name="1st Division" type="infantry" strength="3" mp="3"/>
      <element id="d9" name="9th Division" type="infantry" strength="3" mp="3"/>
    </unit>
    <unit id="horse" name="Cavalry Corps" echelon="cavalry-corps" hex="1209" player="Union wings">
      <element id="c1" name="1st Cavalry Brigade" type="cavalry" strength="1" mp="4"/>
    </unit>
    <element id="buell" name="Buell" type="leader" stars="4" initiative="2" span="4" combat="1" hex="1009" commands="ohio"/>
    <element id="mccook" name="McCook" type="leader" stars="3" initiative="2" span="2" combat="0" hex="0910" commands="i"/>
    <element id="crittenden" name="Crittenden" type="leader" stars="3" initiative="2" span="2" combat="0" hex="1110" commands="ii"/>
    <element id="gilbert" name="Gilbert" type="leader" stars="3" initiative="1" span="2" combat="0" hex="1010" commands="iii"/>
    <element id="thomas" name="Thomas" type="leader" stars="3" initiative="3" span="4" combat="2" hex="1010"/>
    <element id="sheridan" name="Sheridan" type="leader" stars="3" initiative="4" span="3" combat="2" hex="1209"/>
    <element id="d11" name="11th Division" type="infantry" strength="4" mp="3" hex="1009"/>
    <element id="c2" name="2nd Cavalry Brigade" type="cavalry" strength="1" mp="4" hex="1109"/>
    <element id="garrison" name="Louisville Garrison" type="infantry" strength="2" mp="3" hex="0908"/>
    <element id="wagons" name="Union Train" type="supply" hex="1008"/>
  </side>
  <side id="csa" name="Confederate" chits="1 1 2 2 3 3">
    <briefing>
      Your two armies are on opposite banks. Bragg outranks Kirby Smith, and can command him from
      the near end of the bridge.
    </briefing>
    <objective id="csa-springs" name="Have troops in 1011 at the end" points="1"/>
    <objective id="csa-bridge" name="Have troops in 1212 at the end" points="1"/>

    <unit id="mississippi" name="Army of Mississippi" echelon="army" hex="1113" player="Confederate west"/>
    <unit id="right" name="Right Wing" echelon="corps" hex="1112" player="Confederate west">
      <element id="cheatham" name="Cheatham's Division" type="infantry" strength="4" mp="3"/>
      <element id="withers" name="Withers's Division" type="infantry" strength="5" mp="3"/>
    </unit>
    <unit id="left" name="Left Wing" echelon="corps" hex="1012" player="Confederate west">
      <element id="anderson" name="Anderson's Division" type="infantry" strength="4" mp="3"/>
      <element id="buckner" name="Buckner's Division" type="infantry" strength="5" mp="3"/>
    </unit>
    <unit id="kentucky" name="Army of Kentucky" echelon="army" hex="1312" player="Confederate east">
      <briefing>You are across the river from the rest, and there is only the one bridge.</briefing>
      <element id="stevenson" name="Stevenson's Division" type="infantry" strength="3" mp="3"/>
      <element id="heth" name="Heth's Division" type="infantry" strength="5" mp="3"/>
    </unit>
    <unit id="riders" name="Mounted Corps" echelon="cavalry-corps" hex="1211" player="Confederate east">
      <element id="wharton" name="Wharton's Brigade" type="cavalry" strength="1" mp="4"/>
    </unit>
    <element id="bragg" name="Bragg" type="leader" stars="4" initiative="3" span="4" combat="0" hex="1113" commands="mississippi"/>
    <element id="polk" name="Polk" type="leader" stars="3" initiative="2" span="2" combat="0" hex="1112" commands="right"/>
    <element id="hardee" name="Hardee" type="leader" stars="3" initiative="3" span="3" combat="1" hex="1012" commands="left"/>
    <element id="smith" name="Kirby Smith" type="leader" stars="3" initiative="3" span="3" combat="1" hex="1312" commands="kentucky"/>
    <element id="wheeler" name="Wheeler" type="leader" stars="3" initiative="3" span="2" combat="1" traits="cavalry" hex="1211" commands="riders"/>
    <element id="morgan" name="Morgan" type="leader" stars="3" initiative="4" span="1" combat="1" traits="cavalry" hex="1410"/>
    <element id="raiders" name="Morgan's Raiders" type="cavalry" strength="1" mp="4" hex="1410"/>
    <element id="churchill" name="Churchill's Division" type="infantry" strength="5" mp="3" hex="1212"/>
    <element id="train" name="Confederate Train" type="supply" hex="1213"/>
  </side>
</scenario>
