<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="mission-command" title="American formations of 1944">
  <description>
    Illustrative formations, built from the element types of §18 and §20. They are a start to
    edit, and follow no table of organisation. Each topmost unit is a template.
  </description>

  <side name="American">
    <unit id="american-infantry-battalion" name="Infantry Battalion" echelon="battalion">
      <element name="Battalion HQ" type="command" radio="long"/>
      <unit name="A Company" echelon="company" gap="500m">
        <element name="A HQ" type="command" radio="long"/>
        <element name="A1" type="integrated"/>
        <element name="A2" type="integrated"/>
        <element name="A3" type="integrated"/>
        <element name="A Bazooka" type="light-support"/>
        <element name="A LMG" type="light-support"/>
        <element name="A 60 mm mortar" type="light-support"/>
      </unit>
      <unit name="B Company" echelon="company" gap="500m">
        <element name="B HQ" type="command" radio="long"/>
        <element name="B1" type="integrated"/>
        <element name="B2" type="integrated"/>
        <element name="B3" type="integrated"/>
        <element name="B Bazooka" type="light-support"/>
        <element name="B LMG" type="light-support"/>
        <element name="B 60 mm mortar" type="light-support"/>
      </unit>
      <unit name="C Company" echelon="company" gap="500m">
        <element name="C HQ" type="command" radio="long"/>
        <element name="C1" type="integrated"/>
        <element name="C2" type="integrated"/>
        <element name="C3" type="integrated"/>
        <element name="C Bazooka" type="light-support"/>
        <element name="C LMG" type="light-support"/>
        <element name="C 60 mm mortar" type="light-support"/>
      </unit>
      <unit name="D Company" echelon="company" gap="500m">
        <element name="D HQ" type="command" radio="long"/>
        <element name="D HMG" type="heavy-support" count="2" traits="hmg"/>
        <element name="D 81 mm mortar" type="heavy-support" count="2" traits="indirect-only"/>
      </unit>
      <unit name="Anti-tank Platoon" echelon="platoon" gap="300m">
        <element name="Anti-tank HQ" type="command" radio="long"/>
        <element name="57 mm gun" type="artillery"/>
      </unit>
    </unit>

    <unit id="american-tank-battalion" name="Tank Battalion" echelon="battalion">
      <element name="Battalion HQ" type="afv" commander="yes" radio="long"/>
      <unit name="A Company" echelon="company" gap="500m">
        <element name="A HQ" type="afv" commander="yes" radio="long"/>
        <element name="A Sherman" type="afv" count="4" radio="long"/>
      </unit>
      <unit name="B Company" echelon="company" gap="500m">
        <element name="B HQ" type="afv" commander="yes" radio="long"/>
        <element name="B Sherman" type="afv" count="4" radio="long"/>
      </unit>
      <unit name="C Company" echelon="company" gap="500m">
        <element name="C HQ" type="afv" commander="yes" radio="long"/>
        <element name="C Sherman" type="afv" count="4" radio="long"/>
      </unit>
      <unit name="D Company" echelon="company" gap="500m">
        <element name="D HQ" type="afv" commander="yes" radio="long"/>
        <element name="D Stuart" type="afv" count="4" radio="long"/>
      </unit>
    </unit>

    <unit id="american-rifle-company" name="Rifle Company" echelon="company">
      <element name="Company HQ" type="command" radio="long"/>
      <element name="Rifles" type="integrated" count="3"/>
      <element name="Bazooka" type="light-support"/>
      <element name="LMG" type="light-support"/>
      <element name="60 mm mortar" type="light-support"/>
    </unit>

    <unit id="american-armored-infantry-company" name="Armored Infantry Company" echelon="company">
      <element name="Company HQ" type="command" radio="long"/>
      <element name="Rifles" type="coherent" count="3"/>
      <element name="60 mm mortar" type="light-support"/>
      <element name="Half-track" type="afv" count="4" traits="open-topped half-tracked"/>
    </unit>

    <unit id="american-tank-company" name="Tank Company" echelon="company">
      <element name="Company HQ" type="afv" commander="yes" radio="long"/>
      <element name="Sherman" type="afv" count="4" radio="long"/>
    </unit>

    <unit id="american-mortar-platoon" name="Mortar Platoon" echelon="platoon">
      <element name="Mortar HQ" type="command" radio="long"/>
      <element name="81 mm mortar" type="heavy-support" count="2" traits="indirect-only"/>
    </unit>

    <unit id="american-machine-gun-platoon" name="Machine-gun Platoon" echelon="platoon">
      <element name="MG HQ" type="command" radio="long"/>
      <element name="HMG" type="heavy-support" count="2" traits="hmg"/>
    </unit>

    <unit id="american-anti-tank-platoon" name="Anti-tank Platoon" echelon="platoon">
      <element name="Anti-tank HQ" type="command" radio="long"/>
      <element name="57 mm gun" type="artillery"/>
    </unit>

    <unit id="american-engineer-platoon" name="Engineer Platoon" echelon="platoon">
      <element name="Engineer HQ" type="command" radio="long"/>
      <element name="Engineers" type="specialist" count="2" traits="engineer"/>
    </unit>

    <unit id="american-field-battery" name="Field Battery" echelon="company">
      <element name="Battery HQ" type="command" radio="long"/>
      <element name="105 mm howitzer" type="artillery" count="2" traits="battery"/>
      <element name="Observer" type="specialist" traits="foo" radio="long"/>
    </unit>

    <unit id="american-fighter-bomber-flight" name="Fighter-bomber Flight" echelon="platoon">
      <element name="Thunderbolt leader" type="aircraft" commander="yes" radio="long"/>
      <element name="Thunderbolt" type="aircraft" radio="long"/>
    </unit>
  </side>
</scenario>
