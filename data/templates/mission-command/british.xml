<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="mission-command" title="British formations of 1944">
  <description>
    Illustrative formations, built from the element types of §18 and §20. They are a start to
    edit, and follow no table of organisation. Each topmost unit is a template.
  </description>

  <side name="British">
    <unit id="british-infantry-battalion" name="Infantry Battalion" echelon="battalion">
      <element name="Battalion HQ" type="command" radio="long"/>
      <unit name="A Company" echelon="company" gap="500m">
        <element name="A HQ" type="command" radio="long"/>
        <element name="A1" type="integrated"/>
        <element name="A2" type="integrated"/>
        <element name="A3" type="integrated"/>
        <element name="A PIAT" type="light-support"/>
        <element name="A 2-inch mortar" type="light-support"/>
      </unit>
      <unit name="B Company" echelon="company" gap="500m">
        <element name="B HQ" type="command" radio="long"/>
        <element name="B1" type="integrated"/>
        <element name="B2" type="integrated"/>
        <element name="B3" type="integrated"/>
        <element name="B PIAT" type="light-support"/>
        <element name="B 2-inch mortar" type="light-support"/>
      </unit>
      <unit name="C Company" echelon="company" gap="500m">
        <element name="C HQ" type="command" radio="long"/>
        <element name="C1" type="integrated"/>
        <element name="C2" type="integrated"/>
        <element name="C3" type="integrated"/>
        <element name="C PIAT" type="light-support"/>
        <element name="C 2-inch mortar" type="light-support"/>
      </unit>
      <unit name="D Company" echelon="company" gap="500m">
        <element name="D HQ" type="command" radio="long"/>
        <element name="D1" type="integrated"/>
        <element name="D2" type="integrated"/>
        <element name="D3" type="integrated"/>
        <element name="D PIAT" type="light-support"/>
        <element name="D 2-inch mortar" type="light-support"/>
      </unit>
      <unit name="Mortar Platoon" echelon="platoon" gap="300m">
        <element name="Mortar HQ" type="command" radio="long"/>
        <element name="3-inch mortar" type="heavy-support" count="2" traits="indirect-only"/>
      </unit>
      <unit name="Carrier Platoon" echelon="platoon" gap="300m">
        <element name="Carrier HQ" type="afv" commander="yes" radio="long" traits="open-topped"/>
        <element name="Carrier" type="afv" count="3" traits="open-topped"/>
      </unit>
      <unit name="Anti-tank Platoon" echelon="platoon" gap="300m">
        <element name="Anti-tank HQ" type="command" radio="long"/>
        <element name="6-pounder" type="artillery" count="2"/>
      </unit>
    </unit>

    <unit id="british-armoured-regiment" name="Armoured Regiment" echelon="battalion">
      <element name="Regimental HQ" type="afv" commander="yes" radio="long"/>
      <unit name="A Squadron" echelon="company" gap="500m">
        <element name="A HQ" type="afv" commander="yes" radio="long"/>
        <element name="A Sherman" type="afv" count="3" radio="long"/>
        <element name="A Firefly" type="afv" radio="long"/>
      </unit>
      <unit name="B Squadron" echelon="company" gap="500m">
        <element name="B HQ" type="afv" commander="yes" radio="long"/>
        <element name="B Sherman" type="afv" count="3" radio="long"/>
        <element name="B Firefly" type="afv" radio="long"/>
      </unit>
      <unit name="C Squadron" echelon="company" gap="500m">
        <element name="C HQ" type="afv" commander="yes" radio="long"/>
        <element name="C Sherman" type="afv" count="3" radio="long"/>
        <element name="C Firefly" type="afv" radio="long"/>
      </unit>
      <unit name="Reconnaissance Troop" echelon="platoon" gap="300m">
        <element name="Troop HQ" type="afv" commander="yes" radio="long"/>
        <element name="Stuart" type="afv" count="2" radio="long"/>
      </unit>
    </unit>

    <unit id="british-rifle-company" name="Rifle Company" echelon="company">
      <element name="Company HQ" type="command" radio="long"/>
      <element name="Rifles" type="integrated" count="3"/>
      <element name="PIAT" type="light-support"/>
      <element name="2-inch mortar" type="light-support"/>
    </unit>

    <unit id="british-motor-company" name="Motor Company" echelon="company">
      <element name="Company HQ" type="command" radio="long"/>
      <element name="Rifles" type="integrated" count="3"/>
      <element name="PIAT" type="light-support"/>
      <element name="Half-track" type="afv" count="3" traits="open-topped half-tracked"/>
    </unit>

    <unit id="british-tank-squadron" name="Tank Squadron" echelon="company">
      <element name="Squadron HQ" type="afv" commander="yes" radio="long"/>
      <element name="Sherman" type="afv" count="3" radio="long"/>
      <element name="Firefly" type="afv" radio="long"/>
    </unit>

    <unit id="british-mortar-platoon" name="Mortar Platoon" echelon="platoon">
      <element name="Mortar HQ" type="command" radio="long"/>
      <element name="3-inch mortar" type="heavy-support" count="2" traits="indirect-only"/>
    </unit>

    <unit id="british-machine-gun-platoon" name="Machine-gun Platoon" echelon="platoon">
      <element name="MG HQ" type="command" radio="long"/>
      <element name="Vickers" type="heavy-support" count="2" traits="hmg"/>
    </unit>

    <unit id="british-anti-tank-platoon" name="Anti-tank Platoon" echelon="platoon">
      <element name="Anti-tank HQ" type="command" radio="long"/>
      <element name="6-pounder" type="artillery" count="2"/>
    </unit>

    <unit id="british-carrier-platoon" name="Carrier Platoon" echelon="platoon">
      <element name="Carrier HQ" type="afv" commander="yes" radio="long" traits="open-topped"/>
      <element name="Carrier" type="afv" count="3" traits="open-topped"/>
    </unit>

    <unit id="british-engineer-platoon" name="Engineer Platoon" echelon="platoon">
      <element name="Sapper HQ" type="command" radio="long"/>
      <element name="Sappers" type="specialist" count="2" traits="engineer"/>
    </unit>

    <unit id="british-field-battery" name="Field Battery" echelon="company">
      <element name="Battery HQ" type="command" radio="long"/>
      <element name="25-pounder" type="artillery" count="2" traits="battery"/>
      <element name="Observer" type="specialist" traits="foo" radio="long"/>
    </unit>

    <unit id="british-fighter-bomber-flight" name="Fighter-bomber Flight" echelon="platoon">
      <element name="Typhoon leader" type="aircraft" commander="yes" radio="long"/>
      <element name="Typhoon" type="aircraft" radio="long"/>
    </unit>
  </side>
</scenario>
