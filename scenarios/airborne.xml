<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="mission-command" title="Airborne: the canal bridges"
          first-side="british" start="05:00" weather="fog" last-turn="12">
  <description>
    Guns, signals, sappers and a parachute drop at dawn. The forces are illustrative.

    The Light Battery has just been unloaded. Give its guns Prepare battery in turn 1; from turn 2
    the Observer can register a target, and a gun answers as the bound ends.

    When the battalion drops, mark the elements that land apart as separated. Any paratroop HQ can
    attach them. Give the Sappers Demolish once they reach the bridge: the work carries on by
    itself, and starts again if they are suppressed.

    The Events menu makes the signals and lists what is scheduled. Yellow smoke cannot be seen until
    the fog lifts in turn 4. German armour comes on in turn 6. The side with more points wins.
  </description>
  <briefing>
    A canal crosses the table, with a road bridge, a railway bridge and a lock between them. It is
    five in the morning, and there is thick fog.
  </briefing>

  <event id="dawn" turn="4" name="The fog lifts" weather="fair"/>
  <event id="push" turn="5" name="Leave the lock and close on the road bridge" order-for="glider"/>

  <reference id="ground" name="Laying out the table">
    <rows>
      Place          | From the lock | Ground
      Road bridge    | 900 m north   | Pillboxes and wire on both banks
      Railway bridge | 1,200 m south | A steep, rocky embankment
      Drop zone      | 1,500 m west  | Open fields, with brush at the edge
      A club's own tables can be added in the same way.
    </rows>
  </reference>

  <side id="british" name="British">
    <briefing>
      A glider company has taken the lock. The parachute battalion drops in turn 2, and must take
      the road bridge while its sappers blow the railway bridge. Typhoons are promised from turn 5.

      Three signals are agreed, and are on your sheets. Smoke cannot be seen in fog.
    </briefing>
    <objective id="take-road-bridge" name="Hold the road bridge at the end" points="3"/>
    <objective id="blow-railway-bridge" name="Destroy the railway bridge" points="2"/>
    <objective id="keep-lock" name="Hold the lock at the end" points="1"/>

    <unit id="bde" name="Airborne Brigade" echelon="brigade" player="Brigadier" terrain="open-woods">
      <briefing>
        Your guns have just been unloaded, and must be prepared before they can fire. The glider
        company leaves the lock in turn 5 unless you order otherwise.
      </briefing>
      <order>Take the road bridge and destroy the railway bridge</order>
      <element id="bde-hq" name="Brigade HQ" type="command" radio="long"/>

      <unit id="glider" name="Glider Company" echelon="company" gap="700m" terrain="buildings"
            structure="medium" height="low" obstacles="river">
        <order>Hold the lock</order>
        <element id="glider-hq" name="Glider HQ" type="command" radio="long"/>
        <element id="gl" name="Glider Rifles" type="coherent" count="3"/>
        <element id="vickers" name="Vickers" type="heavy-support" traits="hmg"/>
        <element id="foo" name="Observer" type="specialist" radio="long" traits="foo independent"/>
      </unit>

      <unit id="bty" name="Light Battery" echelon="company" gap="400m" terrain="brush" ground="soft">
        <element id="bty-hq" name="Command Post" type="command" radio="long" phone="yes"/>
        <element id="gun" name="Howitzer" type="artillery" traits="battery" prepared="no" count="2"/>
      </unit>

      <unit id="para" name="Parachute Battalion" echelon="battalion" player="Parachute CO"
            gap="1800m" arrives="2">
        <briefing>
          Expect to land scattered. Any paratroop HQ can gather up whoever it finds. Your companies
          have only short-range radios.
        </briefing>
        <order>Rally on the drop zone</order>
        <element id="para-hq" name="Parachute HQ" type="command" radio="long" traits="paratroop"/>
        <element id="mortar" name="Mortar" type="heavy-support" traits="paratroop indirect-only"/>
        <unit id="a" name="A Company" echelon="company" gap="250m">
          <element id="a-hq" name="A HQ" type="command" radio="short" traits="paratroop"/>
          <element id="a" name="A Rifles" type="coherent" traits="paratroop" count="3"/>
        </unit>
        <unit id="b" name="B Company" echelon="company" gap="600m" terrain="brush">
          <element id="b-hq" name="B HQ" type="command" radio="short" traits="paratroop"/>
          <element id="b" name="B Rifles" type="coherent" traits="paratroop" count="3"/>
        </unit>
        <unit id="troop" name="Sapper Troop" echelon="platoon" gap="200m">
          <order>Blow the railway bridge</order>
          <element id="sappers" name="Sappers" type="specialist" radio="short"
                   traits="paratroop engineer" count="2"/>
        </unit>
      </unit>

      <unit id="flight" name="Typhoon Flight" gap="2km" arrives="5" supports="glider">
        <element id="typhoon" name="Typhoon" type="aircraft" radio="long" count="2"/>
      </unit>
    </unit>

    <net id="fire" name="Fire net" members="foo bty-hq"/>
    <signal id="green" name="Green flare" kind="flare" meaning="Rush the road bridge" for="a b"/>
    <signal id="yellow" name="Yellow smoke" kind="smoke" meaning="Cease fire: friends on the target"
            for="bty"/>
    <signal id="horn" name="Hunting horn" kind="bugle" meaning="Rally on battalion HQ"
            for="a b troop"/>
  </side>

  <side id="german" name="German">
    <briefing>
      The post at the lock stopped answering an hour ago, and aircraft have been heard. Assault guns
      are on their way, and should arrive in turn 6.

      Your guards are on the telephone, so jamming will not trouble them until their wires are cut.
    </briefing>
    <objective id="keep-road-bridge" name="Hold the road bridge at the end" points="3"/>
    <objective id="save-railway-bridge" name="Keep the railway bridge standing" points="2"/>
    <objective id="retake-lock" name="Hold the lock at the end" points="1"/>

    <unit id="kg" name="Canal Garrison" echelon="battalion" player="Garrison commander"
          terrain="buildings" structure="strong" height="tall">
      <briefing>
        The spotter at the railway can call the rockets directly. A red flare brings them down in
        front of the road bridge.
      </briefing>
      <order>Hold both bridges</order>
      <element id="kg-hq" name="Garrison HQ" type="command" radio="long"/>

      <unit id="road" name="Road Bridge Guard" echelon="company" gap="900m" terrain="buildings"
            structure="very-strong" height="low" obstacles="river wire">
        <element id="road-hq" name="Road Bridge HQ" type="command" phone="yes"/>
        <element id="rg" name="Bridge Guard" count="2"/>
        <element id="mg" name="Pillbox MG" type="heavy-support" traits="hmg independent" phone="yes"
                 gap="250m"/>
      </unit>

      <unit id="rail" name="Railway Guard" echelon="company" gap="1500m" terrain="rocky"
            high-ground="steep-slope">
        <element id="rail-hq" name="Railway HQ" type="bare" commander="yes" phone="yes"/>
        <element id="sentries" name="Sentries" type="bare" count="2"/>
        <element id="vb" name="Artillery Spotter" type="specialist" radio="long" traits="foo"/>
      </unit>

      <unit id="werfer" name="Rocket Battery" echelon="company" gap="2km" hidden="yes">
        <element id="werfer-hq" name="Rocket HQ" type="command" radio="long" phone="yes"/>
        <element id="rocket" name="Launcher" type="artillery"
                 traits="battery indirect-only very-heavy" count="2"/>
      </unit>

      <unit id="stug" name="Assault Gun Battery" echelon="company" gap="2500m" terrain="road"
            arrives="6">
        <order>Retake whichever bridge is lost</order>
        <element id="stug-hq" name="Command StuG" type="afv" commander="yes" radio="long"/>
        <element id="stug" name="StuG" type="afv" radio="short" count="2"/>
        <element id="scout" name="Armoured Car" type="afv" radio="long" traits="wheeled"/>
      </unit>
    </unit>

    <net id="rockets" name="Rocket net" members="vb werfer-hq"/>
    <signal id="red" name="Red flare" kind="flare" meaning="Fire on the approaches to the road bridge"
            for="werfer"/>
  </side>
</scenario>
