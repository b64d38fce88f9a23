<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="wbts" title="Common formations">
  <description>
    Illustrative formations. They are a start to edit, and their figures come from no published
    list. Each topmost unit is a template, and needs a hex and a leader.
  </description>

  <side name="Either side">
    <unit id="army" name="Army" echelon="army">
      <element name="Reserve Division" type="infantry"/>
      <element name="Cavalry Brigade" type="cavalry"/>
    </unit>

    <unit id="corps" name="I Corps" echelon="corps">
      <element name="1st Division" type="infantry"/>
      <element name="2nd Division" type="infantry"/>
      <element name="3rd Division" type="infantry"/>
    </unit>

    <unit id="cavalry-corps" name="Cavalry Corps" echelon="cavalry-corps">
      <element name="1st Cavalry Division" type="cavalry"/>
      <element name="2nd Cavalry Division" type="cavalry"/>
    </unit>
  </side>
</scenario>
