<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="mission-command" title="German formations of 1944">
  <description>
    Illustrative formations, built from the element types of §18 and §20. They are a start to
    edit, and follow no table of organisation. Each topmost unit is a template.
  </description>

  <side name="German">
    <unit id="german-infantry-battalion" name="Grenadier Battalion" echelon="battalion">
      <element name="Battalion HQ" type="command" radio="long"/>
      <unit name="1. Kompanie" echelon="company" gap="500m">
        <element name="1. Kp HQ" type="command" radio="long"/>
        <element name="1. Kp Rifles" type="coherent" count="3"/>
        <element name="1. Kp HMG" type="heavy-support" traits="hmg"/>
      </unit>
      <unit name="2. Kompanie" echelon="company" gap="500m">
        <element name="2. Kp HQ" type="command" radio="long"/>
        <element name="2. Kp Rifles" type="coherent" count="3"/>
        <element name="2. Kp HMG" type="heavy-support" traits="hmg"/>
      </unit>
      <unit name="3. Kompanie" echelon="company" gap="500m">
        <element name="3. Kp HQ" type="command" radio="long"/>
        <element name="3. Kp Rifles" type="coherent" count="3"/>
        <element name="3. Kp HMG" type="heavy-support" traits="hmg"/>
      </unit>
      <unit name="4. Kompanie" echelon="company" gap="500m">
        <element name="4. Kp HQ" type="command" radio="long" phone="yes"/>
        <element name="4. Kp HMG" type="heavy-support" count="2" traits="hmg"/>
        <element name="4. Kp 8 cm mortar" type="heavy-support" count="2" traits="indirect-only"/>
      </unit>
      <unit name="Anti-tank Platoon" echelon="platoon" gap="300m">
        <element name="Anti-tank HQ" type="command" radio="long"/>
        <element name="7.5 cm PaK" type="artillery" count="2"/>
      </unit>
    </unit>

    <unit id="german-tank-battalion" name="Panzer Battalion" echelon="battalion">
      <element name="Battalion HQ" type="afv" commander="yes" radio="long"/>
      <unit name="1. Kompanie" echelon="company" gap="500m">
        <element name="1. Kp HQ" type="afv" commander="yes" radio="long"/>
        <element name="1. Kp Panzer IV" type="afv" count="4" radio="long"/>
      </unit>
      <unit name="2. Kompanie" echelon="company" gap="500m">
        <element name="2. Kp HQ" type="afv" commander="yes" radio="long"/>
        <element name="2. Kp Panzer IV" type="afv" count="4" radio="long"/>
      </unit>
      <unit name="3. Kompanie" echelon="company" gap="500m">
        <element name="3. Kp HQ" type="afv" commander="yes" radio="long"/>
        <element name="3. Kp Panzer IV" type="afv" count="4" radio="long"/>
      </unit>
      <unit name="4. Kompanie" echelon="company" gap="500m">
        <element name="4. Kp HQ" type="afv" commander="yes" radio="long"/>
        <element name="4. Kp Panzer IV" type="afv" count="4" radio="long"/>
      </unit>
    </unit>

    <unit id="german-rifle-company" name="Grenadier Company" echelon="company">
      <element name="Company HQ" type="command" radio="long"/>
      <element name="Rifles" type="coherent" count="3"/>
      <element name="HMG" type="heavy-support" traits="hmg"/>
    </unit>

    <unit id="german-assault-company" name="Volksgrenadier Company" echelon="company">
      <element name="Company HQ" type="command" radio="long"/>
      <element name="Assault" type="assault-mp44" count="2"/>
      <element name="Rifles" type="integrated"/>
      <element name="Panzerschreck" type="light-support"/>
    </unit>

    <unit id="german-panzergrenadier-company" name="Panzergrenadier Company" echelon="company">
      <element name="Company HQ" type="command" radio="long"/>
      <element name="Rifles" type="coherent" count="3"/>
      <element name="HMG" type="heavy-support" traits="hmg"/>
      <element name="Half-track" type="afv" count="4" traits="open-topped half-tracked"/>
    </unit>

    <unit id="german-tank-company" name="Panzer Company" echelon="company">
      <element name="Company HQ" type="afv" commander="yes" radio="long"/>
      <element name="Panzer IV" type="afv" count="4" radio="long"/>
    </unit>

    <unit id="german-assault-gun-battery" name="Assault-gun Battery" echelon="company">
      <element name="Battery HQ" type="afv" commander="yes" radio="long"/>
      <element name="StuG" type="afv" count="2" radio="long"/>
    </unit>

    <unit id="german-mortar-platoon" name="Mortar Platoon" echelon="platoon">
      <element name="Mortar HQ" type="command" radio="long" phone="yes"/>
      <element name="8 cm mortar" type="heavy-support" count="2" traits="indirect-only"/>
    </unit>

    <unit id="german-machine-gun-platoon" name="Machine-gun Platoon" echelon="platoon">
      <element name="MG HQ" type="command" radio="long"/>
      <element name="HMG" type="heavy-support" count="2" traits="hmg"/>
    </unit>

    <unit id="german-anti-tank-platoon" name="Anti-tank Platoon" echelon="platoon">
      <element name="Anti-tank HQ" type="command" radio="long"/>
      <element name="7.5 cm PaK" type="artillery" count="2"/>
    </unit>

    <unit id="german-engineer-platoon" name="Pioneer Platoon" echelon="platoon">
      <element name="Pioneer HQ" type="command" radio="long"/>
      <element name="Pioneers" type="specialist" count="2" traits="engineer"/>
    </unit>

    <unit id="german-field-battery" name="Field Battery" echelon="company">
      <element name="Battery HQ" type="command" radio="long" phone="yes"/>
      <element name="10.5 cm howitzer" type="artillery" count="2" traits="battery"/>
      <element name="Observer" type="specialist" traits="foo" radio="long" phone="yes"/>
    </unit>

    <unit id="german-fighter-bomber-flight" name="Fighter-bomber Flight" echelon="platoon">
      <element name="Focke-Wulf leader" type="aircraft" commander="yes" radio="long"/>
      <element name="Focke-Wulf" type="aircraft" radio="long"/>
    </unit>
  </side>
</scenario>
