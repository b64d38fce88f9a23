<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="cwb-lim" title="The crossroads at Harlan's Ford"
          start="08:00" turn-minutes="15" recovery-minutes="30" last-turn="12">
  <description>
    Summer 1863: two corps a side march to the same crossroads. Four players, one evening; the
    battle, its generals and its modifiers are illustrative.

    Any farmland map with a stream will do. A side wins if it achieves both its objectives, and
    anything else is a draw.

    Take movement, combat, order costs, travel times and acceptance numbers from your base game. The
    modifiers here only show how a scenario lists its own.
  </description>
  <briefing>
    Summer 1863. A turnpike runs from the north edge to a ford, and meets an east–west road at the
    crossroads just south of it. A ridge overlooks both from the north bank. The Union enters from
    the north, and the Confederates from the south and the west.
  </briefing>

  <modifier id="oral" name="Given orally" acceptance="-1"/>
  <modifier id="in-person" name="Delivered in person" acceptance="2"/>
  <modifier id="engaged" name="Already engaged" acceptance="-1"/>
  <modifier id="eager" name="Tolliver is eager" acceptance="1" to="tolliver"/>
  <modifier id="wary" name="Whitlock is wary" acceptance="-1" to="v"/>

  <side id="union" name="Union">
    <briefing>
      Your cavalry screens the crossroads, and I Corps is coming up at partial acceptance. V Corps
      enters in turn 3 on a simple order.
    </briefing>
    <objective id="union-ford" name="Hold the ford at the end" points="1"/>
    <objective id="union-crossroads" name="Hold the crossroads at the end" points="1"/>

    <unit id="union-army" name="Union Army" echelon="army" player="Union 1">
      <element id="prentice" name="Gen. Prentice" role="leader"/>
      <element id="union-train" name="Union Army Train" role="wagon"/>

      <unit id="i" name="I Corps" echelon="corps" order-level="PA">
        <order>Cross the ford and hold the crossroads</order>
        <element id="hale" name="Gen. Hale" role="leader"/>
        <unit id="i1" name="Mercer's Division" echelon="division">
          <unit id="abbott" name="Abbott's Brigade" echelon="brigade"/>
          <unit id="brandt" name="Brandt's Brigade" echelon="brigade"/>
          <unit id="colby" name="Colby's Brigade" echelon="brigade"/>
        </unit>
        <unit id="i2" name="Norcross's Division" echelon="division">
          <unit id="dunn" name="Dunn's Brigade" echelon="brigade"/>
          <unit id="eckert" name="Eckert's Brigade" echelon="brigade"/>
        </unit>
        <unit id="i-guns" name="I Corps Artillery" artillery="corps">
          <element id="frost" name="Frost's Battery"/>
          <element id="gale" name="Gale's Battery"/>
          <element id="hewitt" name="Hewitt's Battery"/>
        </unit>
      </unit>

      <unit id="v" name="V Corps" echelon="corps" player="Union 2" arrives="3" order-type="simple">
        <order>March down the turnpike to the ridge</order>
        <element id="whitlock" name="Gen. Whitlock" role="leader"/>
        <unit id="v1" name="Osgood's Division" echelon="division">
          <unit id="ingram" name="Ingram's Brigade" echelon="brigade"/>
          <unit id="jessup" name="Jessup's Brigade" echelon="brigade"/>
        </unit>
        <unit id="v2" name="Pruitt's Division" echelon="division">
          <unit id="keel" name="Keel's Brigade" echelon="brigade"/>
          <unit id="lund" name="Lund's Brigade" echelon="brigade"/>
        </unit>
        <unit id="v-guns" name="V Corps Artillery" artillery="corps">
          <element id="marsh" name="Marsh's Battery"/>
          <element id="noyes" name="Noyes's Battery"/>
        </unit>
      </unit>

      <unit id="cavalry" name="Cavalry Division" echelon="division" cavalry="yes" player="Union 2">
        <briefing>
          Every turn that you gain brings the infantry nearer. Do not be caught with the ford at
          your back.
        </briefing>
        <order>Delay the enemy south of the crossroads</order>
        <unit id="quill" name="Quill's Brigade" echelon="brigade"/>
        <unit id="rourke" name="Rourke's Brigade" echelon="brigade"/>
      </unit>

      <unit id="reserve" name="Artillery Reserve" artillery="reserve" player="Union 2">
        <unit id="regulars" name="Regular Brigade" echelon="brigade">
          <element id="sayre" name="Sayre's Battery"/>
          <element id="thorne" name="Thorne's Battery"/>
        </unit>
        <unit id="volunteers" name="Volunteer Brigade" echelon="brigade">
          <element id="upham" name="Upham's Battery"/>
          <element id="voss" name="Voss's Battery"/>
        </unit>
      </unit>
    </unit>
  </side>

  <side id="csa" name="Confederate">
    <briefing>
      Only cavalry has been seen at the crossroads. Tolliver's Corps attacks at limited acceptance,
      and its third division follows in turn 2. Sumrall's Corps has no orders yet.
    </briefing>
    <objective id="csa-ford" name="Hold the ford at the end" points="1"/>
    <objective id="csa-crossroads" name="Hold the crossroads at the end" points="1"/>

    <unit id="csa-army" name="Confederate Army" echelon="army" player="Confederate 1">
      <element id="beaumont" name="Gen. Beaumont" role="leader"/>
      <element id="csa-train" name="Confederate Army Train" role="wagon"/>

      <unit id="tolliver" name="Tolliver's Corps" echelon="corps" order-level="LA">
        <order>Drive off the cavalry and seize the ford</order>
        <element id="gen-tolliver" name="Gen. Tolliver" role="leader"/>
        <unit id="carver" name="Carver's Division" echelon="division">
          <unit id="boyd" name="Boyd's Brigade" echelon="brigade"/>
          <unit id="crane" name="Crane's Brigade" echelon="brigade"/>
          <unit id="carver-guns" name="Carver's Artillery" artillery="divisional">
            <element id="dabney" name="Dabney's Battery"/>
            <element id="eaves" name="Eaves's Battery"/>
          </unit>
        </unit>
        <unit id="lanier" name="Lanier's Division" echelon="division">
          <unit id="fitch" name="Fitch's Brigade" echelon="brigade"/>
          <unit id="gantt" name="Gantt's Brigade" echelon="brigade"/>
        </unit>
        <unit id="mabry" name="Mabry's Division" echelon="division" arrives="2" order-type="simple">
          <order>Follow the corps up the turnpike</order>
          <unit id="hoyle" name="Hoyle's Brigade" echelon="brigade"/>
          <unit id="ivey" name="Ivey's Brigade" echelon="brigade"/>
        </unit>
        <unit id="tolliver-guns" name="Tolliver's Artillery" artillery="corps">
          <element id="jarrett" name="Jarrett's Battery"/>
          <element id="kyle" name="Kyle's Battery"/>
        </unit>
      </unit>

      <unit id="sumrall" name="Sumrall's Corps" echelon="corps" player="Confederate 2">
        <briefing>
          You can hear the guns, but you cannot march to them until an order reaches you and is
          accepted.
        </briefing>
        <element id="gen-sumrall" name="Gen. Sumrall" role="leader"/>
        <unit id="renfro" name="Renfro's Division" echelon="division">
          <unit id="lyle" name="Lyle's Brigade" echelon="brigade"/>
          <unit id="moss" name="Moss's Brigade" echelon="brigade"/>
          <unit id="nance" name="Nance's Brigade" echelon="brigade"/>
          <unit id="renfro-guns" name="Renfro's Artillery" artillery="divisional">
            <element id="oakes" name="Oakes's Battery"/>
            <element id="peyton" name="Peyton's Battery"/>
          </unit>
        </unit>
        <unit id="yancey" name="Yancey's Division" echelon="division">
          <unit id="rudd" name="Rudd's Brigade" echelon="brigade"/>
          <unit id="tate" name="Tate's Brigade" echelon="brigade"/>
        </unit>
      </unit>
    </unit>
  </side>
</scenario>
