<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="48" tileheight="48" tilecount="43" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="start">
  <image source="framehopper-things/start.png" width="20" height="28"/>
 </tile>
 <tile id="1" type="exit">
  <image source="framehopper-things/exit.png" width="30" height="40"/>
 </tile>
 <tile id="2" type="checkpoint">
  <image source="framehopper-things/checkpoint.png" width="20" height="32"/>
 </tile>
 <tile id="3" type="shop">
  <image source="framehopper-things/shop.png" width="20" height="32"/>
 </tile>
 <tile id="4" type="carrot">
  <image source="framehopper-things/carrot.png" width="16" height="16"/>
 </tile>
 <tile id="5" type="platform">
  <image source="framehopper-things/platform.png" width="32" height="16"/>
 </tile>
 <tile id="6" type="waterfall">
  <image source="framehopper-things/waterfall.png" width="16" height="16"/>
 </tile>
 <tile id="7" type="balloon">
  <properties>
   <property name="contents" propertytype="Item" value="surprise"/>
  </properties>
  <image source="framehopper-things/balloon-surprise.png" width="16" height="18"/>
 </tile>
 <tile id="8" type="balloon">
  <properties>
   <property name="contents" propertytype="Item" value="heart"/>
  </properties>
  <image source="framehopper-things/balloon-heart.png" width="16" height="18"/>
 </tile>
 <tile id="9" type="balloon">
  <properties>
   <property name="contents" propertytype="Item" value="timer"/>
  </properties>
  <image source="framehopper-things/balloon-timer.png" width="16" height="18"/>
 </tile>
 <tile id="10" type="balloon">
  <properties>
   <property name="contents" propertytype="Item" value="one-up"/>
  </properties>
  <image source="framehopper-things/balloon-one-up.png" width="16" height="18"/>
 </tile>
 <tile id="11" type="balloon">
  <properties>
   <property name="contents" propertytype="Item" value="pow"/>
  </properties>
  <image source="framehopper-things/balloon-pow.png" width="16" height="18"/>
 </tile>
 <tile id="12" type="balloon">
  <properties>
   <property name="contents" propertytype="Item" value="carrot-burst"/>
  </properties>
  <image source="framehopper-things/balloon-carrot-burst.png" width="16" height="18"/>
 </tile>
 <tile id="13" type="balloon">
  <properties>
   <property name="contents" propertytype="Item" value="swap-star"/>
  </properties>
  <image source="framehopper-things/balloon-swap-star.png" width="16" height="18"/>
 </tile>
 <tile id="14" type="walker">
  <image source="framehopper-things/walker.png" width="20" height="20"/>
 </tile>
 <tile id="15" type="hopper">
  <image source="framehopper-things/hopper.png" width="20" height="20"/>
 </tile>
 <tile id="16" type="flyer">
  <image source="framehopper-things/flyer.png" width="20" height="20"/>
 </tile>
 <tile id="17" type="charger">
  <image source="framehopper-things/charger.png" width="24" height="20"/>
 </tile>
 <tile id="18" type="thrower">
  <image source="framehopper-things/thrower.png" width="20" height="20"/>
 </tile>
 <tile id="19" type="swimmer">
  <image source="framehopper-things/swimmer.png" width="20" height="20"/>
 </tile>
 <tile id="20" type="roller">
  <image source="framehopper-things/roller.png" width="20" height="20"/>
 </tile>
 <tile id="21" type="chaser">
  <image source="framehopper-things/chaser.png" width="48" height="32"/>
 </tile>
 <tile id="22" type="boss">
  <properties>
   <property name="boss" propertytype="BossKind" value="burrow-baron"/>
  </properties>
  <image source="framehopper-things/boss-burrow-baron.png" width="48" height="48"/>
 </tile>
 <tile id="23" type="boss">
  <properties>
   <property name="boss" propertytype="BossKind" value="pigeon-don"/>
  </properties>
  <image source="framehopper-things/boss-pigeon-don.png" width="48" height="48"/>
 </tile>
 <tile id="24" type="boss">
  <properties>
   <property name="boss" propertytype="BossKind" value="bat-maestro"/>
  </properties>
  <image source="framehopper-things/boss-bat-maestro.png" width="48" height="48"/>
 </tile>
 <tile id="25" type="boss">
  <properties>
   <property name="boss" propertytype="BossKind" value="captain-crabclaw"/>
  </properties>
  <image source="framehopper-things/boss-captain-crabclaw.png" width="48" height="48"/>
 </tile>
 <tile id="26" type="boss">
  <properties>
   <property name="boss" propertytype="BossKind" value="director"/>
  </properties>
  <image source="framehopper-things/boss-director.png" width="48" height="48"/>
 </tile>
 <tile id="27" type="sign">
  <image source="framehopper-things/sign.png" width="20" height="20"/>
 </tile>
 <tile id="28" type="door">
  <image source="framehopper-things/door.png" width="24" height="32"/>
 </tile>
 <tile id="29" type="key">
  <image source="framehopper-things/key.png" width="16" height="16"/>
 </tile>
 <tile id="30" type="switch">
  <image source="framehopper-things/switch.png" width="16" height="16"/>
 </tile>
 <tile id="31" type="reel">
  <image source="framehopper-things/reel.png" width="16" height="16"/>
 </tile>
 <tile id="32" type="zip">
  <image source="framehopper-things/zip.png" width="16" height="16"/>
 </tile>
 <tile id="33" type="spotlight">
  <image source="framehopper-things/spotlight.png" width="16" height="16"/>
 </tile>
 <tile id="34" type="scroll">
  <image source="framehopper-things/scroll.png" width="20" height="20"/>
 </tile>
 <tile id="35" type="trap">
  <image source="framehopper-things/trap.png" width="40" height="40"/>
 </tile>
 <tile id="36" type="shell">
  <image source="framehopper-things/shell.png" width="20" height="20"/>
 </tile>
 <tile id="37" type="spiny">
  <image source="framehopper-things/spiny.png" width="20" height="20"/>
 </tile>
 <tile id="38" type="diver">
  <image source="framehopper-things/diver.png" width="24" height="20"/>
 </tile>
 <tile id="39" type="crystal">
  <image source="framehopper-things/crystal.png" width="20" height="20"/>
 </tile>
 <tile id="40" type="crawler">
  <image source="framehopper-things/crawler.png" width="20" height="20"/>
 </tile>
 <tile id="41" type="puffer">
  <image source="framehopper-things/puffer.png" width="20" height="20"/>
 </tile>
 <tile id="42" type="mimic">
  <image source="framehopper-things/mimic.png" width="20" height="24"/>
 </tile>
</tileset>
