<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="cwb-lim" title="Every kind of artillery" start="08:00" turn-minutes="15" seed="7">
  <modifier id="oral" name="Oral order" acceptance="-1" cost="2"/>
  <modifier id="far" name="Far away" travel="2"/>
  <modifier id="keen" name="Keen commander" acceptance="3" to="rebel-corps"/>
  <side id="north" name="North">
    <unit id="army" name="Blue Army" echelon="army">
      <element id="general" name="Blue General" role="leader"/>
      <element id="train" name="Blue Train" role="wagon"/>
      <unit id="corps" name="Blue Corps" echelon="corps">
        <unit id="d1" name="Blue First" echelon="division">
          <unit id="b11" name="Amber Brigade" echelon="brigade"/>
          <unit id="b12" name="Beech Brigade" echelon="brigade"/>
        </unit>
        <unit id="d2" name="Blue Second" echelon="division">
          <unit id="b21" name="Cedar Brigade" echelon="brigade"/>
        </unit>
        <unit id="late" name="Blue Third" echelon="division" arrives="3">
          <unit id="b31" name="Damson Brigade" echelon="brigade"/>
        </unit>
        <unit id="guns" name="Blue Guns" artillery="corps">
          <element id="g" name="Blue Battery" count="3"/>
        </unit>
      </unit>
      <unit id="reserve" name="Blue Reserve" artillery="reserve">
        <element id="r" name="Heavy Battery" type="artillery" count="2"/>
      </unit>
    </unit>
  </side>
  <side id="south" name="South">
    <unit id="rebel-army" name="Grey Army" echelon="army">
      <unit id="rebel-corps" name="Grey Corps" echelon="corps">
        <unit id="rebel" name="Grey Division" echelon="division">
          <unit id="s1" name="Elm Brigade" echelon="brigade"/>
          <unit id="s2" name="Fir Brigade" echelon="brigade"/>
          <unit id="battalion" name="Grey Guns" artillery="divisional">
            <element id="v" name="Grey Battery" count="2"/>
          </unit>
        </unit>
      </unit>
    </unit>
  </side>
</scenario>
