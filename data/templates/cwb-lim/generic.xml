<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="cwb-lim" title="Common formations">
  <description>
    Illustrative formations. They are a start to edit, and their figures come from no published
    list. Each army is a template with its leaders, and so is each topmost unit of the last side.
  </description>

  <side id="union-army" name="Union Army">
    <unit name="Union Army" echelon="army">
      <element name="Army Commander" role="leader"/>
      <element name="Army Train" role="wagon"/>
      <unit name="I Corps" echelon="corps">
        <element name="I Corps Commander" role="leader"/>
        <unit name="1st Division" echelon="division">
          <element name="1st Division Commander" role="leader"/>
          <unit name="1/1 Brigade" echelon="brigade"/>
          <unit name="2/1 Brigade" echelon="brigade"/>
          <unit name="3/1 Brigade" echelon="brigade"/>
        </unit>
        <unit name="2nd Division" echelon="division">
          <element name="2nd Division Commander" role="leader"/>
          <unit name="1/2 Brigade" echelon="brigade"/>
          <unit name="2/2 Brigade" echelon="brigade"/>
          <unit name="3/2 Brigade" echelon="brigade"/>
        </unit>
        <unit name="I Corps Artillery" artillery="corps">
          <element name="I Corps Battery" count="3"/>
        </unit>
      </unit>
      <unit name="II Corps" echelon="corps">
        <element name="II Corps Commander" role="leader"/>
        <unit name="3rd Division" echelon="division">
          <element name="3rd Division Commander" role="leader"/>
          <unit name="1/3 Brigade" echelon="brigade"/>
          <unit name="2/3 Brigade" echelon="brigade"/>
          <unit name="3/3 Brigade" echelon="brigade"/>
        </unit>
        <unit name="4th Division" echelon="division">
          <element name="4th Division Commander" role="leader"/>
          <unit name="1/4 Brigade" echelon="brigade"/>
          <unit name="2/4 Brigade" echelon="brigade"/>
          <unit name="3/4 Brigade" echelon="brigade"/>
        </unit>
        <unit name="II Corps Artillery" artillery="corps">
          <element name="II Corps Battery" count="3"/>
        </unit>
      </unit>
      <unit name="Artillery Reserve" artillery="reserve">
        <element name="Reserve Battery" count="4"/>
      </unit>
    </unit>
  </side>

  <side id="confederate-army" name="Confederate Army">
    <unit name="Confederate Army" echelon="army">
      <element name="Army Commander" role="leader"/>
      <element name="Army Train" role="wagon"/>
      <unit name="First Corps" echelon="corps">
        <element name="First Corps Commander" role="leader"/>
        <unit name="1st Division" echelon="division">
          <element name="1st Division Commander" role="leader"/>
          <unit name="1/1 Brigade" echelon="brigade"/>
          <unit name="2/1 Brigade" echelon="brigade"/>
          <unit name="3/1 Brigade" echelon="brigade"/>
          <unit name="1st Division Artillery" artillery="divisional">
            <element name="1st Division Battery" count="2"/>
          </unit>
        </unit>
        <unit name="2nd Division" echelon="division">
          <element name="2nd Division Commander" role="leader"/>
          <unit name="1/2 Brigade" echelon="brigade"/>
          <unit name="2/2 Brigade" echelon="brigade"/>
          <unit name="3/2 Brigade" echelon="brigade"/>
          <unit name="2nd Division Artillery" artillery="divisional">
            <element name="2nd Division Battery" count="2"/>
          </unit>
        </unit>
      </unit>
      <unit name="Second Corps" echelon="corps">
        <element name="Second Corps Commander" role="leader"/>
        <unit name="3rd Division" echelon="division">
          <element name="3rd Division Commander" role="leader"/>
          <unit name="1/3 Brigade" echelon="brigade"/>
          <unit name="2/3 Brigade" echelon="brigade"/>
          <unit name="3/3 Brigade" echelon="brigade"/>
          <unit name="3rd Division Artillery" artillery="divisional">
            <element name="3rd Division Battery" count="2"/>
          </unit>
        </unit>
        <unit name="4th Division" echelon="division">
          <element name="4th Division Commander" role="leader"/>
          <unit name="1/4 Brigade" echelon="brigade"/>
          <unit name="2/4 Brigade" echelon="brigade"/>
          <unit name="3/4 Brigade" echelon="brigade"/>
          <unit name="4th Division Artillery" artillery="divisional">
            <element name="4th Division Battery" count="2"/>
          </unit>
        </unit>
      </unit>
    </unit>
  </side>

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
