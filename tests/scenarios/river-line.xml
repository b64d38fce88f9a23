<?xml version="1.0" encoding="UTF-8"?>
<!-- Two armies in contact, with a leader of every kind. All of it is made up. -->
<scenario version="1" rules="wbts" title="A river line" seed="7" risk-dice="2" casualty-table="2 killed, 3-4 wounded, 12 captured">
  <barrier between="1010 0910"/>
  <side id="blue" name="Blue" chits="0 1 2 3 4">
    <unit id="first" name="First Army" echelon="army" hex="1010" player="Ann">
      <element id="guard" name="Guard" type="infantry"/>
    </unit>
    <unit id="second" name="Second Army" echelon="army" hex="1009"/>
    <unit id="left" name="Left Corps" echelon="corps" hex="1110" player="Bob">
      <element id="l1" name="Left Division" type="infantry"/>
    </unit>
    <unit id="horse" name="Horse Corps" echelon="cavalry-corps" hex="1011">
      <element id="h1" name="Dragoons" type="cavalry"/>
    </unit>
    <unit id="spare" name="Spare Corps" echelon="corps" hex="1010">
      <element id="s1" name="Spare Division" type="infantry"/>
    </unit>
    <element id="abel" name="Abel" type="leader" stars="4" initiative="4" span="3" combat="2" hex="1010" commands="first"/>
    <element id="baker" name="Baker" type="leader" stars="3" initiative="2" span="2" combat="0" hex="1009" commands="second"/>
    <element id="clark" name="Clark" type="leader" stars="3" initiative="3" span="2" combat="1" hex="1110" commands="left"/>
    <element id="dunn" name="Dunn" type="leader" stars="3" initiative="3" span="3" combat="1" traits="cavalry" hex="1011" commands="horse"/>
    <element id="eames" name="Eames" type="leader" stars="5" initiative="2" span="2" combat="1" hex="1010"/>
    <element id="foot" name="Foot" type="infantry" hex="1010"/>
    <element id="scouts" name="Scouts" type="cavalry" hex="1010"/>
    <element id="wagons" name="Wagons" type="supply" hex="1010"/>
    <element id="picket" name="Picket" type="infantry" hex="0910"/>
    <element id="recruits" name="Recruits" type="infantry" arrives="3"/>
  </side>
  <side id="grey" name="Grey">
    <unit id="wing" name="Grey Wing" echelon="corps" hex="1210">
      <element id="g1" name="Grey Division" type="infantry"/>
    </unit>
    <element id="young" name="Young" type="leader" stars="3" initiative="3" span="3" combat="2" hex="1210" commands="wing"/>
    <element id="zane" name="Zane" type="leader" stars="3" initiative="3" span="1" combat="1" hex="1210"/>
    <element id="walker" name="Walker" type="leader" stars="3" initiative="2" span="1" combat="0" hex="1313"/>
  </side>
</scenario>
