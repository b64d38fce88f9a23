<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="mission-command" title="Soviet formations of 1944">
  <description>
    Illustrative formations, built from the element types of §18 and §20. They are a start to
    edit, and follow no table of organisation. Each topmost unit is a template.
  </description>

  <side name="Soviet">
    <unit id="soviet-infantry-battalion" name="Rifle Battalion" echelon="battalion">
      <element name="Battalion HQ" type="command" radio="long"/>
      <unit name="1st Company" echelon="company" gap="500m">
        <element name="1st Coy HQ" type="command" phone="yes"/>
        <element name="1st Coy Rifles" type="integrated" count="3"/>
        <element name="1st Coy Maxim" type="heavy-support" traits="hmg"/>
      </unit>
      <unit name="2nd Company" echelon="company" gap="500m">
        <element name="2nd Coy HQ" type="command" phone="yes"/>
        <element name="2nd Coy Rifles" type="integrated" count="3"/>
        <element name="2nd Coy Maxim" type="heavy-support" traits="hmg"/>
      </unit>
      <unit name="3rd Company" echelon="company" gap="500m">
        <element name="3rd Coy HQ" type="command" phone="yes"/>
        <element name="3rd Coy Rifles" type="integrated" count="3"/>
        <element name="3rd Coy Maxim" type="heavy-support" traits="hmg"/>
      </unit>
      <unit name="Machine-gun Company" echelon="company" gap="500m">
        <element name="MG HQ" type="command" phone="yes"/>
        <element name="Maxim" type="heavy-support" count="2" traits="hmg"/>
      </unit>
      <unit name="Mortar Company" echelon="company" gap="500m">
        <element name="Mortar HQ" type="command" phone="yes"/>
        <element name="82 mm mortar" type="heavy-support" count="2" traits="indirect-only"/>
      </unit>
      <unit name="Anti-tank Platoon" echelon="platoon" gap="300m">
        <element name="Anti-tank HQ" type="command" phone="yes"/>
        <element name="45 mm gun" type="artillery"/>
      </unit>
    </unit>

    <unit id="soviet-tank-battalion" name="Tank Battalion" echelon="battalion">
      <element name="Battalion HQ" type="afv" commander="yes" radio="long"/>
      <unit name="1st Company" echelon="company" gap="500m">
        <element name="1st Coy HQ" type="afv" commander="yes" radio="long"/>
        <element name="1st Coy Tank" type="afv" count="2" radio="short"/>
      </unit>
      <unit name="2nd Company" echelon="company" gap="500m">
        <element name="2nd Coy HQ" type="afv" commander="yes" radio="long"/>
        <element name="2nd Coy Tank" type="afv" count="2" radio="short"/>
      </unit>
    </unit>

    <unit id="soviet-rifle-company" name="Rifle Company" echelon="company">
      <element name="Company HQ" type="command" phone="yes"/>
      <element name="Rifles" type="integrated" count="3"/>
      <element name="Maxim" type="heavy-support" traits="hmg"/>
    </unit>

    <unit id="soviet-submachine-gun-company" name="Submachine-gun Company" echelon="company">
      <element name="Company HQ" type="command" phone="yes"/>
      <element name="SMG" type="assault" count="3"/>
    </unit>

    <unit id="soviet-tank-company" name="Tank Company" echelon="company">
      <element name="Company HQ" type="afv" commander="yes" radio="long"/>
      <element name="Tank" type="afv" count="2" radio="short"/>
    </unit>

    <unit id="soviet-mortar-company" name="Mortar Company" echelon="company">
      <element name="Mortar HQ" type="command" phone="yes"/>
      <element name="82 mm mortar" type="heavy-support" count="2" traits="indirect-only"/>
    </unit>

    <unit id="soviet-machine-gun-company" name="Machine-gun Company" echelon="company">
      <element name="MG HQ" type="command" phone="yes"/>
      <element name="Maxim" type="heavy-support" count="2" traits="hmg"/>
    </unit>

    <unit id="soviet-anti-tank-platoon" name="Anti-tank Platoon" echelon="platoon">
      <element name="Anti-tank HQ" type="command" phone="yes"/>
      <element name="45 mm gun" type="artillery"/>
    </unit>

    <unit id="soviet-engineer-platoon" name="Sapper Platoon" echelon="platoon">
      <element name="Sapper HQ" type="command" phone="yes"/>
      <element name="Sappers" type="specialist" count="2" traits="engineer"/>
    </unit>

    <unit id="soviet-field-battery" name="Field Battery" echelon="company">
      <element name="Battery HQ" type="command" radio="long" phone="yes"/>
      <element name="76 mm gun" type="artillery" count="2" traits="battery"/>
      <element name="Observer" type="specialist" traits="foo" radio="long" phone="yes"/>
    </unit>

    <unit id="soviet-ground-attack-flight" name="Ground-attack Flight" echelon="platoon">
      <element name="Shturmovik leader" type="aircraft" commander="yes" radio="long"/>
      <element name="Shturmovik" type="aircraft" radio="long"/>
    </unit>
  </side>
</scenario>
