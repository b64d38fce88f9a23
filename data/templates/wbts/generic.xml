<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="wbts" title="Common formations">
  <description>
    Illustrative formations. They are a start to edit, and their figures come from no published
    list. Each army is a template with its leaders, and so is each HQ of the last side, without one.
  </description>

  <side id="field-army" name="Field Army">
    <unit id="field-hq" name="Field Army" echelon="army">
      <element name="Reserve Division" type="infantry"/>
    </unit>
    <unit id="field-1" name="I Corps" echelon="corps">
      <element name="1st Division" type="infantry"/>
      <element name="2nd Division" type="infantry"/>
      <element name="3rd Division" type="infantry"/>
    </unit>
    <unit id="field-2" name="II Corps" echelon="corps">
      <element name="4th Division" type="infantry"/>
      <element name="5th Division" type="infantry"/>
      <element name="6th Division" type="infantry"/>
    </unit>
    <unit id="field-3" name="III Corps" echelon="corps">
      <element name="7th Division" type="infantry"/>
      <element name="8th Division" type="infantry"/>
      <element name="9th Division" type="infantry"/>
    </unit>
    <unit id="field-horse" name="Cavalry Corps" echelon="cavalry-corps">
      <element name="1st Cavalry Division" type="cavalry"/>
      <element name="2nd Cavalry Division" type="cavalry"/>
    </unit>
    <element name="Army Commander" type="leader" stars="4" initiative="3" span="4" combat="1" commands="field-hq"/>
    <element name="I Corps Commander" type="leader" stars="3" initiative="3" span="2" combat="1" commands="field-1"/>
    <element name="II Corps Commander" type="leader" stars="3" initiative="2" span="2" combat="1" commands="field-2"/>
    <element name="III Corps Commander" type="leader" stars="3" initiative="2" span="2" combat="0" commands="field-3"/>
    <element name="Cavalry Commander" type="leader" stars="3" initiative="3" span="2" combat="1" traits="cavalry" commands="field-horse"/>
    <element name="Supply Train" type="supply"/>
  </side>

  <side id="small-army" name="Small Army">
    <unit id="small-hq" name="Small Army" echelon="army">
      <element name="Reserve Division" type="infantry"/>
    </unit>
    <unit id="small-1" name="Right Wing" echelon="corps">
      <element name="1st Division" type="infantry"/>
      <element name="2nd Division" type="infantry"/>
    </unit>
    <unit id="small-2" name="Left Wing" echelon="corps">
      <element name="3rd Division" type="infantry"/>
      <element name="4th Division" type="infantry"/>
    </unit>
    <element name="Army Commander" type="leader" stars="4" initiative="3" span="4" combat="1" commands="small-hq"/>
    <element name="Right Wing Commander" type="leader" stars="3" initiative="3" span="2" combat="1" commands="small-1"/>
    <element name="Left Wing Commander" type="leader" stars="3" initiative="2" span="2" combat="1" commands="small-2"/>
    <element name="Cavalry Brigade" type="cavalry"/>
    <element name="Supply Train" type="supply"/>
  </side>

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
