<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="mission-command" title="Brigade day: two bridges"
          first-side="british" start="05:30" last-turn="21">
  <description>
    France, 1944: a British brigade with tanks and guns attacks a river line. Eight players, a whole
    day; the forces are illustrative.

    Each bridge and the town count one point to the side that holds them at the end. A blown bridge
    counts for nobody.

    The anti-tank guns and the Panzer Group, except its armoured cars, are hidden: keep them off the
    table until they are spotted. A/1 Company is A Company of 1st Battalion, and its id is a1; S/1
    is that battalion's support company.
  </description>
  <briefing>
    France, August 1944. A river crosses the German half of the table, with a town in the middle and
    a bridge on each side of it. The British come from the south up the main road. A mill and
    orchards lie before the west bridge; a wood and a quarry before the east one.

    Every group starts cold. Speak to another player only by writing a message and handing it to the
    umpire.
  </briefing>

  <!-- count="4" makes four elements and numbers them: id="a1" gives a1-1 to a1-4. -->

  <side id="british" name="British">
    <briefing>
      An armoured division is to pass through you at 09:00, and needs the bridges whole. Air
      photographs show digging at the mill and the wood, and tracks north of the river.

      Every HQ has a long-range radio. Each battalion's A Company has an observer on a net with one
      battery. A and B Squadrons have radio links to the battalions that they support.
    </briefing>
    <objective id="take-west" name="Hold the west bridge, standing, at the end" points="1"/>
    <objective id="take-town" name="Hold the town at the end" points="1"/>
    <objective id="take-east" name="Hold the east bridge, standing, at the end" points="1"/>

    <unit id="bde" name="Infantry Brigade" echelon="brigade" player="Brigadier" terrain="road">
      <briefing>
        You have 3rd Battalion and the guns in hand. Put them behind whichever flank reports
        success.
      </briefing>
      <order>Seize both bridges and the town between them by 09:00</order>
      <element id="bde-hq" name="Brigade HQ" type="command" radio="long"/>
      <element id="bde-sigs" name="Brigade Signals" type="specialist" radio="long" traits="unarmed"/>
      <element id="bde-guard" name="Brigade Guard" type="bare" count="2"/>

      <unit id="bn1" name="1st Battalion" echelon="battalion" player="Left flank" gap="1500m">
        <briefing>
          The mill overlooks the west bridge, so it must fall first. The sappers follow you, to lift
          the charges.
        </briefing>
        <order>Take the mill and the west bridge</order>
        <element id="bn1-hq" name="1st Bn HQ" type="command" radio="long"/>
        <element id="bn1-sigs" name="1st Bn Signals" type="specialist" radio="long" traits="unarmed"/>
        <element id="bn1-lorry" name="1st Bn Lorry" type="soft-vehicle" count="3"
                 traits="unarmed"/>

        <unit id="a1" name="A/1 Company" echelon="company" gap="600m">
          <order>Attack the mill</order>
          <element id="a1-hq" name="A/1 HQ" type="command" radio="long"/>
          <element id="a1" name="A/1 Rifles" type="integrated" count="4"/>
          <element id="a1-piat" name="A/1 PIAT" type="light-support"/>
          <element id="a1-lmg" name="A/1 Bren" type="light-support"/>
          <element id="a1-mor" name="A/1 2-inch" type="light-support"/>
          <element id="a1-car" name="A/1 Carrier" type="afv" traits="open-topped unarmed"/>
          <element id="foo1" name="Observer 1" type="specialist" radio="long" traits="foo"/>
        </unit>

        <unit id="b1" name="B/1 Company" echelon="company" gap="800m" terrain="brush">
          <order>Clear the orchards left of the mill</order>
          <element id="b1-hq" name="B/1 HQ" type="command" radio="long"/>
          <element id="b1" name="B/1 Rifles" type="integrated" count="4"/>
          <element id="b1-piat" name="B/1 PIAT" type="light-support"/>
          <element id="b1-lmg" name="B/1 Bren" type="light-support"/>
          <element id="b1-mor" name="B/1 2-inch" type="light-support"/>
          <element id="b1-car" name="B/1 Carrier" type="afv" traits="open-topped unarmed"/>
        </unit>

        <unit id="c1" name="C/1 Company" echelon="company" gap="400m">
          <order>Follow A/1 Company and rush the west bridge</order>
          <element id="c1-hq" name="C/1 HQ" type="command" radio="long"/>
          <element id="c1" name="C/1 Rifles" type="integrated" count="4"/>
          <element id="c1-piat" name="C/1 PIAT" type="light-support"/>
          <element id="c1-lmg" name="C/1 Bren" type="light-support"/>
          <element id="c1-mor" name="C/1 2-inch" type="light-support"/>
          <element id="c1-car" name="C/1 Carrier" type="afv" traits="open-topped unarmed"/>
        </unit>

        <unit id="d1" name="D/1 Company" echelon="company" gap="200m">
          <order>Stay with Battalion HQ as its reserve</order>
          <element id="d1-hq" name="D/1 HQ" type="command" radio="long"/>
          <element id="d1" name="D/1 Rifles" type="integrated" count="4"/>
          <element id="d1-piat" name="D/1 PIAT" type="light-support"/>
          <element id="d1-lmg" name="D/1 Bren" type="light-support"/>
          <element id="d1-mor" name="D/1 2-inch" type="light-support"/>
          <element id="d1-car" name="D/1 Carrier" type="afv" traits="open-topped unarmed"/>
        </unit>

        <unit id="s1" name="S/1 Company" echelon="company" gap="300m">
          <order>Support the rifle companies on request</order>
          <element id="s1-hq" name="S/1 HQ" type="command" radio="long"/>
          <element id="s1-mor" name="S/1 Mortar" type="heavy-support" count="2" traits="indirect-only"/>
          <element id="s1-at" name="S/1 6-pounder" type="artillery" count="2"/>
          <element id="s1-car" name="S/1 Carrier" type="afv" count="3" traits="open-topped"/>
          <element id="s1-pnr" name="S/1 Pioneers" type="specialist" traits="engineer"/>
        </unit>
      </unit>

      <unit id="bn2" name="2nd Battalion" echelon="battalion" player="Right flank" gap="1800m">
        <briefing>
          The wood will hide your approach, and whatever is waiting in it. Keep a company fresh for
          the bridge.
        </briefing>
        <order>Clear the wood and take the east bridge</order>
        <element id="bn2-hq" name="2nd Bn HQ" type="command" radio="long"/>
        <element id="bn2-sigs" name="2nd Bn Signals" type="specialist" radio="long" traits="unarmed"/>
        <element id="bn2-lorry" name="2nd Bn Lorry" type="soft-vehicle" count="3"
                 traits="unarmed"/>

        <unit id="a2" name="A/2 Company" echelon="company" gap="600m">
          <order>Attack the near edge of the wood</order>
          <element id="a2-hq" name="A/2 HQ" type="command" radio="long"/>
          <element id="a2" name="A/2 Rifles" type="integrated" count="4"/>
          <element id="a2-piat" name="A/2 PIAT" type="light-support"/>
          <element id="a2-lmg" name="A/2 Bren" type="light-support"/>
          <element id="a2-mor" name="A/2 2-inch" type="light-support"/>
          <element id="a2-car" name="A/2 Carrier" type="afv" traits="open-topped unarmed"/>
          <element id="foo2" name="Observer 2" type="specialist" radio="long" traits="foo"/>
        </unit>

        <unit id="b2" name="B/2 Company" echelon="company" gap="900m" terrain="brush">
          <order>Work round the right of the wood</order>
          <element id="b2-hq" name="B/2 HQ" type="command" radio="long"/>
          <element id="b2" name="B/2 Rifles" type="integrated" count="4"/>
          <element id="b2-piat" name="B/2 PIAT" type="light-support"/>
          <element id="b2-lmg" name="B/2 Bren" type="light-support"/>
          <element id="b2-mor" name="B/2 2-inch" type="light-support"/>
          <element id="b2-car" name="B/2 Carrier" type="afv" traits="open-topped unarmed"/>
        </unit>

        <unit id="c2" name="C/2 Company" echelon="company" gap="400m">
          <order>Follow A/2 Company and rush the east bridge</order>
          <element id="c2-hq" name="C/2 HQ" type="command" radio="long"/>
          <element id="c2" name="C/2 Rifles" type="integrated" count="4"/>
          <element id="c2-piat" name="C/2 PIAT" type="light-support"/>
          <element id="c2-lmg" name="C/2 Bren" type="light-support"/>
          <element id="c2-mor" name="C/2 2-inch" type="light-support"/>
          <element id="c2-car" name="C/2 Carrier" type="afv" traits="open-topped unarmed"/>
        </unit>

        <unit id="d2" name="D/2 Company" echelon="company" gap="200m">
          <order>Stay with Battalion HQ as its reserve</order>
          <element id="d2-hq" name="D/2 HQ" type="command" radio="long"/>
          <element id="d2" name="D/2 Rifles" type="integrated" count="4"/>
          <element id="d2-piat" name="D/2 PIAT" type="light-support"/>
          <element id="d2-lmg" name="D/2 Bren" type="light-support"/>
          <element id="d2-mor" name="D/2 2-inch" type="light-support"/>
          <element id="d2-car" name="D/2 Carrier" type="afv" traits="open-topped unarmed"/>
        </unit>

        <unit id="s2" name="S/2 Company" echelon="company" gap="300m">
          <order>Support the rifle companies on request</order>
          <element id="s2-hq" name="S/2 HQ" type="command" radio="long"/>
          <element id="s2-mor" name="S/2 Mortar" type="heavy-support" count="2" traits="indirect-only"/>
          <element id="s2-at" name="S/2 6-pounder" type="artillery" count="2"/>
          <element id="s2-car" name="S/2 Carrier" type="afv" count="3" traits="open-topped"/>
          <element id="s2-pnr" name="S/2 Pioneers" type="specialist" traits="engineer"/>
        </unit>
      </unit>

      <unit id="bn3" name="3rd Battalion" echelon="battalion" gap="600m">
        <order>Wait in reserve, ready to assault the town</order>
        <element id="bn3-hq" name="3rd Bn HQ" type="command" radio="long"/>
        <element id="bn3-sigs" name="3rd Bn Signals" type="specialist" radio="long" traits="unarmed"/>
        <element id="bn3-lorry" name="3rd Bn Lorry" type="soft-vehicle" count="3"
                 traits="unarmed"/>

        <unit id="a3" name="A/3 Company" echelon="company" gap="300m" terrain="road">
          <element id="a3-hq" name="A/3 HQ" type="command" radio="long"/>
          <element id="a3" name="A/3 Rifles" type="integrated" count="4"/>
          <element id="a3-piat" name="A/3 PIAT" type="light-support"/>
          <element id="a3-lmg" name="A/3 Bren" type="light-support"/>
          <element id="a3-mor" name="A/3 2-inch" type="light-support"/>
          <element id="a3-car" name="A/3 Carrier" type="afv" traits="open-topped unarmed"/>
          <element id="foo3" name="Observer 3" type="specialist" radio="long" traits="foo"/>
        </unit>

        <unit id="b3" name="B/3 Company" echelon="company" gap="300m" terrain="road">
          <element id="b3-hq" name="B/3 HQ" type="command" radio="long"/>
          <element id="b3" name="B/3 Rifles" type="integrated" count="4"/>
          <element id="b3-piat" name="B/3 PIAT" type="light-support"/>
          <element id="b3-lmg" name="B/3 Bren" type="light-support"/>
          <element id="b3-mor" name="B/3 2-inch" type="light-support"/>
          <element id="b3-car" name="B/3 Carrier" type="afv" traits="open-topped unarmed"/>
        </unit>

        <unit id="c3" name="C/3 Company" echelon="company" gap="500m" terrain="open-woods">
          <element id="c3-hq" name="C/3 HQ" type="command" radio="long"/>
          <element id="c3" name="C/3 Rifles" type="integrated" count="4"/>
          <element id="c3-piat" name="C/3 PIAT" type="light-support"/>
          <element id="c3-lmg" name="C/3 Bren" type="light-support"/>
          <element id="c3-mor" name="C/3 2-inch" type="light-support"/>
          <element id="c3-car" name="C/3 Carrier" type="afv" traits="open-topped unarmed"/>
        </unit>

        <unit id="d3" name="D/3 Company" echelon="company" gap="500m" terrain="open-woods">
          <element id="d3-hq" name="D/3 HQ" type="command" radio="long"/>
          <element id="d3" name="D/3 Rifles" type="integrated" count="4"/>
          <element id="d3-piat" name="D/3 PIAT" type="light-support"/>
          <element id="d3-lmg" name="D/3 Bren" type="light-support"/>
          <element id="d3-mor" name="D/3 2-inch" type="light-support"/>
          <element id="d3-car" name="D/3 Carrier" type="afv" traits="open-topped unarmed"/>
        </unit>

        <unit id="s3" name="S/3 Company" echelon="company" gap="300m">
          <order>Support the rifle companies on request</order>
          <element id="s3-hq" name="S/3 HQ" type="command" radio="long"/>
          <element id="s3-mor" name="S/3 Mortar" type="heavy-support" count="2" traits="indirect-only"/>
          <element id="s3-at" name="S/3 6-pounder" type="artillery" count="2"/>
          <element id="s3-car" name="S/3 Carrier" type="afv" count="3" traits="open-topped"/>
          <element id="s3-pnr" name="S/3 Pioneers" type="specialist" traits="engineer"/>
        </unit>
      </unit>

      <unit id="armd" name="Tank Regiment" echelon="regiment" player="British armour" gap="1000m">
        <briefing>
          Two of your squadrons take requests straight from the infantry. The third is the only
          armoured reserve.
        </briefing>
        <order>Shoot the infantry on to the bridges</order>
        <element id="armd-hq" name="Tank Regt HQ" type="afv" commander="yes" radio="long"/>
        <element id="armd-tank" name="HQ Sherman" type="afv" radio="long"/>

        <unit id="sqa" name="A Squadron" echelon="company" gap="1200m" supports="bn1">
          <order>Support 1st Battalion</order>
          <element id="sqa-hq" name="A Sqn HQ" type="afv" commander="yes" radio="long"/>
          <element id="sqa" name="A Sherman" type="afv" count="4" radio="long"/>
          <element id="sqa-ff" name="A Firefly" type="afv" radio="long"/>
        </unit>

        <unit id="sqb" name="B Squadron" echelon="company" gap="1400m" supports="bn2">
          <order>Support 2nd Battalion</order>
          <element id="sqb-hq" name="B Sqn HQ" type="afv" commander="yes" radio="long"/>
          <element id="sqb" name="B Sherman" type="afv" count="4" radio="long"/>
          <element id="sqb-ff" name="B Firefly" type="afv" radio="long"/>
        </unit>

        <unit id="sqc" name="C Squadron" echelon="company" gap="300m">
          <order>Wait in reserve, ready to cross the first bridge taken</order>
          <element id="sqc-hq" name="C Sqn HQ" type="afv" commander="yes" radio="long"/>
          <element id="sqc" name="C Sherman" type="afv" count="4" radio="long"/>
          <element id="sqc-ff" name="C Firefly" type="afv" radio="long"/>
        </unit>

        <unit id="recce" name="Recce Troop" echelon="platoon" gap="1600m" terrain="road">
          <order>Probe the main road and report</order>
          <element id="recce-hq" name="Recce HQ" type="afv" commander="yes" radio="long"/>
          <element id="recce" name="Stuart" type="afv" count="3" radio="long"/>
        </unit>
      </unit>

      <unit id="arty" name="Field Regiment" echelon="regiment" gap="2000m">
        <order>Fire as the observers direct</order>
        <element id="arty-hq" name="Field Regt HQ" type="command" radio="long"/>
        <element id="arty-sigs" name="Field Regt Signals" type="specialist" radio="long"
                 traits="unarmed"/>

        <unit id="btyp" name="P Battery" echelon="company" gap="400m">
          <order>Fire for Observer 1</order>
          <element id="btyp-hq" name="P Bty HQ" type="command" radio="long"/>
          <element id="btyp" name="P 25-pounder" type="artillery" count="2" traits="battery"/>
          <element id="btyp-tow" name="P Tractor" type="soft-vehicle" count="2"
                   traits="unarmed"/>
        </unit>

        <unit id="btyq" name="Q Battery" echelon="company" gap="400m">
          <order>Fire for Observer 2</order>
          <element id="btyq-hq" name="Q Bty HQ" type="command" radio="long"/>
          <element id="btyq" name="Q 25-pounder" type="artillery" count="2" traits="battery"/>
          <element id="btyq-tow" name="Q Tractor" type="soft-vehicle" count="2"
                   traits="unarmed"/>
        </unit>

        <unit id="btyr" name="R Battery" echelon="company" gap="400m">
          <order>Fire for Observer 3</order>
          <element id="btyr-hq" name="R Bty HQ" type="command" radio="long"/>
          <element id="btyr" name="R 25-pounder" type="artillery" count="2" traits="battery"/>
          <element id="btyr-tow" name="R Tractor" type="soft-vehicle" count="2"
                   traits="unarmed"/>
        </unit>
      </unit>

      <unit id="mg" name="MG Company" echelon="company" gap="1200m" terrain="brush">
        <order>Cover the gap between the leading battalions</order>
        <element id="mg-hq" name="MG HQ" type="command" radio="long"/>
        <element id="mg" name="Vickers" type="heavy-support" count="3" traits="hmg"/>
        <element id="mg-car" name="MG Carrier" type="afv" count="3" traits="open-topped unarmed"/>
      </unit>

      <unit id="eng" name="Engineer Company" echelon="company" player="Left flank" gap="1000m" terrain="road"
            supports="bn1">
        <order>Follow 1st Battalion and make the west bridge safe</order>
        <element id="eng-hq" name="Engineer HQ" type="command" radio="long"/>
        <element id="eng" name="Sappers" type="specialist" count="3" traits="engineer"/>
        <element id="eng-lorry" name="Stores lorry" type="soft-vehicle" count="2"
                 traits="unarmed"/>
      </unit>

      <unit id="avre" name="AVRE Troop" echelon="platoon" player="British armour" gap="800m"
            terrain="road" supports="bn3">
        <order>Wait to support the assault on the town</order>
        <element id="avre-hq" name="AVRE HQ" type="afv" commander="yes" radio="long"
                 traits="very-heavy engineer"/>
        <element id="avre" name="AVRE" type="afv" count="2" radio="long" traits="very-heavy engineer"/>
      </unit>
    </unit>

    <net id="fire-p" name="P fire net" members="foo1 btyp-hq"/>
    <net id="fire-q" name="Q fire net" members="foo2 btyq-hq"/>
    <net id="fire-r" name="R fire net" members="foo3 btyr-hq"/>
  </side>

  <side id="german" name="German">
    <briefing>
      The corps means to counter-attack over these bridges tomorrow. Blow one only to keep it from
      the enemy.

      The line battalions and the howitzers are on field telephones, and six of the rifle companies
      have nothing else. The pioneers' radio is short-range, and only just reaches Regiment.
    </briefing>
    <objective id="keep-west" name="Hold the west bridge, standing, at the end" points="1"/>
    <objective id="keep-town" name="Hold the town at the end" points="1"/>
    <objective id="keep-east" name="Hold the east bridge, standing, at the end" points="1"/>

    <unit id="regt" name="Grenadier Regiment" echelon="regiment" player="German CO"
          terrain="buildings">
      <briefing>
        The pioneers blow a bridge on your order alone, and that order takes time to reach them.
      </briefing>
      <order>Hold the river line and deny both bridges</order>
      <element id="regt-hq" name="Regiment HQ" type="command" radio="long"/>
      <element id="regt-sigs" name="Regiment Signals" type="specialist" radio="long" traits="unarmed"/>
      <element id="regt-guard" name="Regiment Guard" type="bare" count="2"/>

      <unit id="btl1" name="I. Bataillon" echelon="battalion" player="West sector" gap="1400m"
            terrain="buildings">
        <briefing>
          Hold forward of the west bridge as long as you can, and tell Regiment in good time if it
          will be lost.
        </briefing>
        <order>Hold the mill and the west bridge</order>
        <element id="btl1-hq" name="I. Btl HQ" type="command" radio="long" phone="yes"/>
        <element id="btl1-sigs" name="I. Btl Signals" type="specialist" radio="long" traits="unarmed"/>
        <element id="btl1-wagon" name="I. Btl Wagon" type="soft-vehicle" count="3"
                 traits="unarmed"/>

        <unit id="k1" name="1. Kompanie" echelon="company" gap="700m" terrain="buildings">
          <order>Defend the mill</order>
          <element id="k1-hq" name="1. Kp HQ" type="command" radio="long" phone="yes"/>
          <element id="k1" name="1. Kp Rifles" type="coherent" count="4"/>
          <element id="k1-mg" name="1. Kp HMG" type="heavy-support" traits="hmg"/>
          <element id="k1-lmg" name="1. Kp LMG" type="light-support" count="2"/>
          <element id="k1-at" name="1. Kp AT team" type="light-support"/>
          <element id="vb1" name="Beobachter 1" type="specialist" radio="long" traits="foo"/>
        </unit>

        <unit id="k2" name="2. Kompanie" echelon="company" gap="900m" terrain="open-woods">
          <order>Defend the orchards</order>
          <element id="k2-hq" name="2. Kp HQ" type="command" phone="yes"/>
          <element id="k2" name="2. Kp Rifles" type="integrated" count="4"/>
          <element id="k2-mg" name="2. Kp HMG" type="heavy-support" traits="hmg"/>
          <element id="k2-lmg" name="2. Kp LMG" type="light-support" count="2"/>
          <element id="k2-at" name="2. Kp AT team" type="light-support"/>
        </unit>

        <unit id="k3" name="3. Kompanie" echelon="company" gap="300m" terrain="brush">
          <order>Guard the west bridge</order>
          <element id="k3-hq" name="3. Kp HQ" type="command" phone="yes"/>
          <element id="k3" name="3. Kp Rifles" type="integrated" count="4"/>
          <element id="k3-mg" name="3. Kp HMG" type="heavy-support" traits="hmg"/>
          <element id="k3-lmg" name="3. Kp LMG" type="light-support" count="2"/>
          <element id="k3-at" name="3. Kp AT team" type="light-support"/>
        </unit>

        <unit id="k4" name="4. Kompanie" echelon="company" gap="400m" terrain="brush">
          <order>Support the forward companies on request</order>
          <element id="k4-hq" name="4. Kp HQ" type="command" radio="long" phone="yes"/>
          <element id="k4-mg" name="4. Kp HMG" type="heavy-support" count="3" traits="hmg"/>
          <element id="k4-mor" name="4. Kp Mortar" type="heavy-support" count="2"
                   traits="indirect-only"/>
        </unit>
      </unit>

      <unit id="btl2" name="II. Bataillon" echelon="battalion" player="East sector" gap="1600m"
            terrain="buildings">
        <briefing>
          The wood is close country, and your wires run through it. Agree now what your companies do
          if they are cut.
        </briefing>
        <order>Hold the wood and the east bridge</order>
        <element id="btl2-hq" name="II. Btl HQ" type="command" radio="long" phone="yes"/>
        <element id="btl2-sigs" name="II. Btl Signals" type="specialist" radio="long" traits="unarmed"/>
        <element id="btl2-wagon" name="II. Btl Wagon" type="soft-vehicle" count="3"
                 traits="unarmed"/>

        <unit id="k5" name="5. Kompanie" echelon="company" gap="800m" terrain="dense-woods">
          <order>Defend the edge of the wood</order>
          <element id="k5-hq" name="5. Kp HQ" type="command" radio="long" phone="yes"/>
          <element id="k5" name="5. Kp Rifles" type="coherent" count="4"/>
          <element id="k5-mg" name="5. Kp HMG" type="heavy-support" traits="hmg"/>
          <element id="k5-lmg" name="5. Kp LMG" type="light-support" count="2"/>
          <element id="k5-at" name="5. Kp AT team" type="light-support"/>
          <element id="vb2" name="Beobachter 2" type="specialist" radio="long" traits="foo"/>
        </unit>

        <unit id="k6" name="6. Kompanie" echelon="company" gap="1000m" terrain="rocky">
          <order>Defend the quarry</order>
          <element id="k6-hq" name="6. Kp HQ" type="command" phone="yes"/>
          <element id="k6" name="6. Kp Rifles" type="integrated" count="4"/>
          <element id="k6-mg" name="6. Kp HMG" type="heavy-support" traits="hmg"/>
          <element id="k6-lmg" name="6. Kp LMG" type="light-support" count="2"/>
          <element id="k6-at" name="6. Kp AT team" type="light-support"/>
        </unit>

        <unit id="k7" name="7. Kompanie" echelon="company" gap="300m" terrain="brush">
          <order>Guard the east bridge</order>
          <element id="k7-hq" name="7. Kp HQ" type="command" phone="yes"/>
          <element id="k7" name="7. Kp Rifles" type="integrated" count="4"/>
          <element id="k7-mg" name="7. Kp HMG" type="heavy-support" traits="hmg"/>
          <element id="k7-lmg" name="7. Kp LMG" type="light-support" count="2"/>
          <element id="k7-at" name="7. Kp AT team" type="light-support"/>
        </unit>

        <unit id="k8" name="8. Kompanie" echelon="company" gap="400m" terrain="brush">
          <order>Support the forward companies on request</order>
          <element id="k8-hq" name="8. Kp HQ" type="command" radio="long" phone="yes"/>
          <element id="k8-mg" name="8. Kp HMG" type="heavy-support" count="3" traits="hmg"/>
          <element id="k8-mor" name="8. Kp Mortar" type="heavy-support" count="2"
                   traits="indirect-only"/>
        </unit>
      </unit>

      <unit id="btl3" name="III. Bataillon" echelon="battalion" gap="500m" terrain="buildings">
        <order>Hold the town</order>
        <element id="btl3-hq" name="III. Btl HQ" type="command" radio="long" phone="yes"/>
        <element id="btl3-sigs" name="III. Btl Signals" type="specialist" radio="long"
                 traits="unarmed"/>
        <element id="btl3-wagon" name="III. Btl Wagon" type="soft-vehicle" count="3"
                 traits="unarmed"/>

        <unit id="k9" name="9. Kompanie" echelon="company" gap="500m" terrain="buildings">
          <order>Block the main road at the edge of the town</order>
          <element id="k9-hq" name="9. Kp HQ" type="command" radio="long" phone="yes"/>
          <element id="k9" name="9. Kp Rifles" type="coherent" count="4"/>
          <element id="k9-mg" name="9. Kp HMG" type="heavy-support" traits="hmg"/>
          <element id="k9-lmg" name="9. Kp LMG" type="light-support" count="2"/>
          <element id="k9-at" name="9. Kp AT team" type="light-support"/>
        </unit>

        <unit id="k10" name="10. Kompanie" echelon="company" gap="400m" terrain="buildings">
          <order>Defend the station</order>
          <element id="k10-hq" name="10. Kp HQ" type="command" phone="yes"/>
          <element id="k10" name="10. Kp Rifles" type="integrated" count="4"/>
          <element id="k10-mg" name="10. Kp HMG" type="heavy-support" traits="hmg"/>
          <element id="k10-lmg" name="10. Kp LMG" type="light-support" count="2"/>
          <element id="k10-at" name="10. Kp AT team" type="light-support"/>
        </unit>

        <unit id="k11" name="11. Kompanie" echelon="company" gap="200m" terrain="buildings">
          <order>Wait in reserve in the square</order>
          <element id="k11-hq" name="11. Kp HQ" type="command" phone="yes"/>
          <element id="k11" name="11. Kp Rifles" type="integrated" count="4"/>
          <element id="k11-mg" name="11. Kp HMG" type="heavy-support" traits="hmg"/>
          <element id="k11-lmg" name="11. Kp LMG" type="light-support" count="2"/>
          <element id="k11-at" name="11. Kp AT team" type="light-support"/>
        </unit>

        <unit id="k12" name="12. Kompanie" echelon="company" gap="400m" terrain="brush">
          <order>Support the forward companies on request</order>
          <element id="k12-hq" name="12. Kp HQ" type="command" radio="long" phone="yes"/>
          <element id="k12-mg" name="12. Kp HMG" type="heavy-support" count="3" traits="hmg"/>
          <element id="k12-mor" name="12. Kp Mortar" type="heavy-support" count="2"
                   traits="indirect-only"/>
        </unit>
      </unit>

      <unit id="k13" name="Gun Company" echelon="company" gap="500m" terrain="buildings">
        <order>Cover the main road from the town</order>
        <element id="k13-hq" name="Inf Gun HQ" type="command" radio="long" phone="yes"/>
        <element id="k13" name="Infantry gun" type="artillery" count="3"/>
      </unit>

      <unit id="pak" name="Anti-tank Company" echelon="company" gap="900m" terrain="open-woods"
            hidden="yes">
        <order>Stay hidden until tanks near either bridge</order>
        <element id="pak-hq" name="PaK HQ" type="command" radio="long"/>
        <element id="pak" name="PaK" type="artillery" count="3"/>
        <element id="pak-tow" name="PaK tractor" type="soft-vehicle" count="3"
                 traits="unarmed half-tracked"/>
      </unit>

      <unit id="pio" name="Pioneer Company" echelon="company" gap="300m" terrain="buildings">
        <order>Guard the charges; blow a bridge only when ordered</order>
        <element id="pio-hq" name="Pioneer HQ" type="command" radio="short"/>
        <element id="pio" name="Pioneers" type="assault" count="3" traits="engineer"/>
        <element id="pio-flame" name="Flamethrower" type="specialist"/>
      </unit>

      <unit id="art" name="Artillery Group" echelon="battalion" gap="2500m">
        <order>Fire as the observers direct</order>
        <element id="art-hq" name="Artillery HQ" type="command" radio="long" phone="yes"/>
        <element id="art-sigs" name="Artillery Signals" type="specialist" radio="long"
                 traits="unarmed"/>

        <unit id="bt1" name="1. Batterie" echelon="company" gap="500m">
          <order>Fire for Beobachter 1</order>
          <element id="bt1-hq" name="1. Bttr HQ" type="command" radio="long" phone="yes"/>
          <element id="bt1" name="1. Bttr Howitzer" type="artillery" count="2" traits="battery"/>
        </unit>

        <unit id="bt2" name="2. Batterie" echelon="company" gap="500m">
          <order>Fire for Beobachter 2</order>
          <element id="bt2-hq" name="2. Bttr HQ" type="command" radio="long" phone="yes"/>
          <element id="bt2" name="2. Bttr Howitzer" type="artillery" count="2" traits="battery"/>
        </unit>

        <unit id="werfer" name="Rocket Battery" echelon="company" gap="800m" terrain="brush">
          <order>Fire only when Regiment orders it</order>
          <element id="werfer-hq" name="Rocket HQ" type="command" radio="long"/>
          <element id="werfer" name="Nebelwerfer" type="artillery" count="2"
                   traits="battery indirect-only very-heavy"/>
        </unit>
      </unit>

      <unit id="kg" name="Panzer Group" echelon="battalion" player="German armour" gap="2800m"
            terrain="open-woods" hidden="yes">
        <briefing>
          You are the only reserve. Once you are seen, the enemy will know that the other bridge has
          no help coming.
        </briefing>
        <order>Stay out of sight, ready to counter-attack at either bridge</order>
        <element id="kg-hq" name="Panzer Group HQ" type="afv" commander="yes" radio="long"/>
        <element id="kg-sigs" name="Radio half-track" type="afv" radio="long"
                 traits="open-topped half-tracked unarmed"/>

        <unit id="pz" name="Panzer Company" echelon="company" gap="300m" terrain="open-woods" hidden="yes">
          <element id="pz-hq" name="Panzer HQ" type="afv" commander="yes" radio="long"/>
          <element id="pz" name="Panzer" type="afv" count="4" radio="long"/>
        </unit>

        <unit id="stug" name="StuG Battery" echelon="company" gap="400m" terrain="open-woods"
              hidden="yes">
          <element id="stug-hq" name="StuG HQ" type="afv" commander="yes" radio="long"/>
          <element id="stug" name="StuG" type="afv" count="2" radio="long"/>
        </unit>

        <unit id="pg1" name="1. PzGren Company" echelon="company" gap="500m" terrain="open-woods"
              hidden="yes">
          <element id="pg1-hq" name="1. PzGren HQ" type="command" radio="long"/>
          <element id="pg1" name="1. PzGren Rifles" type="coherent" count="3"/>
          <element id="pg1-mg" name="1. PzGren HMG" type="heavy-support" traits="hmg"/>
          <element id="pg1-ht" name="1. PzGren SPW" type="afv" count="4"
                   traits="open-topped half-tracked"/>
        </unit>

        <unit id="pg2" name="2. PzGren Company" echelon="company" gap="500m" terrain="open-woods"
              hidden="yes">
          <element id="pg2-hq" name="2. PzGren HQ" type="command" radio="long"/>
          <element id="pg2" name="2. PzGren Rifles" type="coherent" count="3"/>
          <element id="pg2-mg" name="2. PzGren HMG" type="heavy-support" traits="hmg"/>
          <element id="pg2-ht" name="2. PzGren SPW" type="afv" count="4"
                   traits="open-topped half-tracked"/>
        </unit>

        <unit id="cars" name="Recce Platoon" echelon="platoon" gap="2000m" terrain="road">
          <order>Watch the main road and report</order>
          <element id="cars-hq" name="Car HQ" type="afv" commander="yes" radio="long" traits="wheeled"/>
          <element id="cars" name="Armoured car" type="afv" count="2" radio="long" traits="wheeled"/>
        </unit>
      </unit>
    </unit>

    <net id="fire-1" name="1. Batterie net" members="vb1 bt1-hq"/>
    <net id="fire-2" name="2. Batterie net" members="vb2 bt2-hq"/>
  </side>
</scenario>
