<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="cwb-lim" title="Common formations">
  <description>
    Illustrative formations. They are a start to edit, and their figures come from no published
    list. Each topmost unit is a template.
  </description>

  <side name="Either side">
    <unit id="corps" name="I Corps" echelon="corps">
      <unit name="1st Division" echelon="division">
        <unit name="1st Brigade" echelon="brigade">
          <element name="Regiment" count="4"/>
        </unit>
        <unit name="2nd Brigade" echelon="brigade">
          <element name="Regiment" count="4"/>
        </unit>
        <unit name="3rd Brigade" echelon="brigade">
          <element name="Regiment" count="4"/>
        </unit>
      </unit>
      <unit name="2nd Division" echelon="division">
        <unit name="1st Brigade" echelon="brigade">
          <element name="Regiment" count="4"/>
        </unit>
        <unit name="2nd Brigade" echelon="brigade">
          <element name="Regiment" count="4"/>
        </unit>
        <unit name="3rd Brigade" echelon="brigade">
          <element name="Regiment" count="4"/>
        </unit>
      </unit>
      <unit name="Corps Artillery" artillery="corps">
        <element name="Battery" count="3"/>
      </unit>
    </unit>

    <unit id="division" name="1st Division" echelon="division">
      <unit name="1st Brigade" echelon="brigade">
        <element name="Regiment" count="4"/>
      </unit>
      <unit name="2nd Brigade" echelon="brigade">
        <element name="Regiment" count="4"/>
      </unit>
      <unit name="3rd Brigade" echelon="brigade">
        <element name="Regiment" count="4"/>
      </unit>
    </unit>

    <unit id="cavalry-division" name="Cavalry Division" echelon="division" cavalry="yes">
      <unit name="1st Brigade" echelon="brigade">
        <element name="Regiment" count="3"/>
      </unit>
      <unit name="2nd Brigade" echelon="brigade">
        <element name="Regiment" count="3"/>
      </unit>
    </unit>

    <unit id="reserve-artillery" name="Reserve Artillery" artillery="reserve">
      <element name="Battery" count="4"/>
    </unit>
  </side>
</scenario>
