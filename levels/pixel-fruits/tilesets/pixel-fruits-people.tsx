<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="people" tilewidth="68" tileheight="84" tilecount="11" columns="0" objectalignment="center">
 <tile id="0" type="start">
  <image source="pixel-fruits/start.png" width="52" height="84"/>
 </tile>
 <tile id="1" type="giver">
  <properties>
   <property name="look" value="starter"/>
  </properties>
  <image source="pixel-fruits/giver-starter.png" width="56" height="64"/>
 </tile>
 <tile id="2" type="giver">
  <properties>
   <property name="look" value="jungle"/>
  </properties>
  <image source="pixel-fruits/giver-jungle.png" width="56" height="60"/>
 </tile>
 <tile id="3" type="giver">
  <properties>
   <property name="look" value="desert"/>
  </properties>
  <image source="pixel-fruits/giver-desert.png" width="64" height="54"/>
 </tile>
 <tile id="4" type="giver">
  <properties>
   <property name="look" value="frozen"/>
  </properties>
  <image source="pixel-fruits/giver-frozen.png" width="68" height="70"/>
 </tile>
 <tile id="5" type="giver">
  <properties>
   <property name="look" value="sky"/>
  </properties>
  <image source="pixel-fruits/giver-sky.png" width="66" height="72"/>
 </tile>
 <tile id="6" type="giver">
  <properties>
   <property name="look" value="magma"/>
  </properties>
  <image source="pixel-fruits/giver-magma.png" width="66" height="56"/>
 </tile>
 <tile id="7" type="giver">
  <properties>
   <property name="look" value="graveyard"/>
  </properties>
  <image source="pixel-fruits/giver-graveyard.png" width="64" height="62"/>
 </tile>
 <tile id="8" type="giver">
  <properties>
   <property name="look" value="fishfolk"/>
  </properties>
  <image source="pixel-fruits/giver-fishfolk.png" width="66" height="68"/>
 </tile>
 <tile id="9" type="giver">
  <properties>
   <property name="look" value="castle"/>
  </properties>
  <image source="pixel-fruits/giver-castle.png" width="68" height="44"/>
 </tile>
 <tile id="10" type="giver">
  <properties>
   <property name="look" value="wano"/>
  </properties>
  <image source="pixel-fruits/giver-wano.png" width="68" height="68"/>
 </tile>
</tileset>
