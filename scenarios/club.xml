<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="mission-command" title="Club night: the village on the ridge"
          first-side="british" start="06:00" last-turn="12">
  <description>
    Normandy, 1944: a British battalion with tanks attacks a village. Four players, one evening; the
    forces are illustrative.

    The British win if they achieve both their objectives, and the Germans if they hold the village.
    Anything else is a draw.

    The anti-tank guns in the wood are hidden: keep them off the table until they fire or are
    spotted. If shelling breaks a German line, mark that commander's wire as cut. As groups move,
    correct the gap to their superior when it matters to a courier or a radio.
  </description>
  <briefing>
    Normandy, July 1944, at first light. A lane climbs from the British edge to a stone village on a
    low ridge. Seen from the start line, a farm and its orchard stand forward on the left, and a
    wood covers the right. A crossroads lies behind the village.

    Every group starts cold. Speak to another player only by writing a message and handing it to the
    umpire.
  </briefing>

  <side id="british" name="British">
    <briefing>
      The brigade cannot move until the crossroads is yours. Patrols have drawn fire from the farm
      and the village, and heard engines behind the ridge.

      C Company has no radio, so its orders go by courier. The observer with A Company calls the
      field battery directly on the fire net. The tanks support B Company and have a radio link to
      it; the mortars must be asked for through the battalion.
    </briefing>
    <objective id="take-village" name="Hold the village at the end" points="2"/>
    <objective id="take-crossroads" name="Hold the crossroads at the end" points="1"/>

    <unit id="bn" name="5th Battalion" echelon="battalion" player="British CO" terrain="road">
      <briefing>
        You have the left, the reserve and the guns. D Company is all that you have in hand, so wait
        for reports before you commit it.
      </briefing>
      <order>Take the village and the crossroads behind it by 08:00</order>
      <element id="bn-hq" name="Battalion HQ" type="command" radio="long"/>
      <element id="bn-sigs" name="Signals" type="specialist" radio="long" traits="unarmed"/>

      <unit id="a" name="A Company" echelon="company" gap="500m">
        <order>Attack the farm, then cover the village from the orchard</order>
        <element id="a-hq" name="A HQ" type="command" radio="long"/>
        <element id="a1" name="A1" type="integrated"/>
        <element id="a2" name="A2" type="integrated"/>
        <element id="a3" name="A3" type="integrated"/>
        <element id="a-piat" name="A PIAT" type="light-support"/>
        <!-- Beyond the reach of a voice, but kept in command by its radio. -->
        <element id="foo" name="Observer" type="specialist" radio="long" traits="foo" gap="150m"/>
      </unit>

      <unit id="b" name="B Company" echelon="company" player="Right flank" gap="700m" terrain="brush">
        <briefing>
          You lead the right flank, with C Company behind you and the tanks alongside. Nobody has
          looked into the wood.
        </briefing>
        <order>Advance past the wood and attack the village from the right</order>
        <element id="b-hq" name="B HQ" type="command" radio="long"/>
        <element id="b1" name="B1" type="integrated"/>
        <element id="b2" name="B2" type="integrated"/>
        <element id="b3" name="B3" type="integrated"/>
        <element id="b-piat" name="B PIAT" type="light-support"/>
        <element id="pioneers" name="Pioneers" type="specialist" traits="engineer"/>
      </unit>

      <!-- No radio: its messages go by courier. -->
      <unit id="c" name="C Company" echelon="company" player="Right flank" gap="900m">
        <order>Follow B Company, ready to pass through to the crossroads</order>
        <element id="c-hq" name="C HQ" type="command"/>
        <element id="c1" name="C1" type="integrated"/>
        <element id="c2" name="C2" type="integrated"/>
        <element id="c3" name="C3" type="integrated"/>
        <element id="c-piat" name="C PIAT" type="light-support"/>
      </unit>

      <unit id="d" name="D Company" echelon="company" gap="200m" terrain="road">
        <order>Wait in reserve on the lane</order>
        <element id="d-hq" name="D HQ" type="command" radio="long"/>
        <element id="d1" name="D1" type="integrated"/>
        <element id="d2" name="D2" type="integrated"/>
        <element id="d3" name="D3" type="integrated"/>
        <element id="d-piat" name="D PIAT" type="light-support"/>
      </unit>

      <unit id="car" name="Carrier Platoon" echelon="platoon" gap="1000m">
        <order>Guard the left flank and report any movement</order>
        <element id="car-hq" name="Carrier HQ" type="afv" commander="yes" radio="long"
                 traits="open-topped"/>
        <!-- count="3" makes Carrier 1 to Carrier 3, with the ids car-1 to car-3. -->
        <element id="car" name="Carrier" type="afv" count="3" traits="open-topped"/>
      </unit>

      <unit id="mor" name="Mortar Platoon" echelon="platoon" gap="300m" terrain="brush">
        <order>Fire on request from behind the start line</order>
        <element id="mor-hq" name="Mortar HQ" type="command" radio="long"/>
        <element id="mor" name="3-inch mortar" type="heavy-support" count="2" traits="indirect-only"/>
      </unit>

      <unit id="sqn" name="Tank Squadron" echelon="company" player="Right flank" gap="800m"
            supports="b">
        <order>Support B Company on to the ridge</order>
        <element id="sqn-hq" name="Squadron HQ" type="afv" commander="yes" radio="long"/>
        <element id="sherman" name="Sherman" type="afv" count="3" radio="long"/>
        <element id="firefly" name="Firefly" type="afv" radio="long"/>
      </unit>

      <unit id="bty" name="Field Battery" echelon="company" gap="2500m">
        <order>Fire as the observer with A Company directs</order>
        <element id="bty-hq" name="Battery HQ" type="command" radio="long"/>
        <element id="gun" name="25-pounder" type="artillery" count="2" traits="battery"/>
      </unit>
    </unit>

    <net id="fire" name="Fire net" members="foo bty-hq"/>
  </side>

  <side id="german" name="German">
    <briefing>
      The division is withdrawing through the crossroads, and needs two more hours. Expect infantry
      with tanks, behind a barrage.

      The companies in the village and the farm, and the mortars, are on field telephones, which
      shelling may cut. The company at the farm has no radio to fall back on.
    </briefing>
    <objective id="keep-village" name="Still hold the village at the end" points="3"/>

    <unit id="kg" name="Kampfgruppe" echelon="battalion" player="German CO" terrain="buildings">
      <briefing>
        You have the village, the mortars and the assault guns. The outposts will not fall back
        until you tell them to.
      </briefing>
      <order>Hold the village and keep the crossroads open</order>
      <element id="kg-hq" name="Kampfgruppe HQ" type="command" radio="long"/>
      <element id="kg-sigs" name="Radio truck" type="soft-vehicle" radio="long" traits="unarmed"/>

      <!-- A commander's telephone is wired to the next HQ up; any other, to its own commander. -->
      <unit id="k1" name="1. Kompanie" echelon="company" gap="400m" terrain="buildings">
        <order>Defend the village</order>
        <element id="k1-hq" name="1. Kp HQ" type="command" radio="long" phone="yes"/>
        <element id="k1" name="1. Kp Rifles" type="coherent" count="3"/>
        <element id="k1-mg" name="1. Kp HMG" type="heavy-support" traits="hmg" phone="yes" gap="250m"/>
      </unit>

      <unit id="k2" name="2. Kompanie" echelon="company" player="Outposts" gap="900m"
            terrain="buildings">
        <briefing>
          You are the first to be hit. Report what you see while the telephone still works.
        </briefing>
        <order>Delay the enemy at the farm; fall back only when ordered</order>
        <element id="k2-hq" name="2. Kp HQ" type="command" phone="yes"/>
        <element id="k2" name="2. Kp Rifles" type="integrated" count="3"/>
        <element id="k2-mg" name="2. Kp HMG" type="heavy-support" traits="hmg"/>
      </unit>

      <unit id="pak" name="Anti-tank Platoon" echelon="platoon" player="Outposts" gap="700m"
            terrain="open-woods" hidden="yes">
        <order>Stay hidden in the wood until tanks come within 500 m</order>
        <element id="pak-hq" name="PaK HQ" type="command" radio="long"/>
        <element id="pak" name="PaK" type="artillery" count="2"/>
      </unit>

      <unit id="gw" name="Mortar Section" echelon="platoon" gap="300m" terrain="brush">
        <order>Fire on request, for the farm first</order>
        <element id="gw-hq" name="Section HQ" type="command" phone="yes"/>
        <element id="gw" name="8 cm mortar" type="heavy-support" count="2" traits="indirect-only"/>
      </unit>

      <unit id="stug" name="StuG Platoon" echelon="platoon" gap="1200m" terrain="road">
        <order>Wait behind the crossroads, ready to counter-attack</order>
        <element id="stug-hq" name="StuG HQ" type="afv" commander="yes" radio="long"/>
        <element id="stug" name="StuG" type="afv" count="2" radio="long"/>
      </unit>
    </unit>
  </side>
</scenario>
