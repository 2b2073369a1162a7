<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="land" tilewidth="580" tileheight="420" tilecount="11" columns="0" objectalignment="topleft">
 <tile id="0" type="dock">
  <image source="pixel-fruits/dock.png" width="110" height="48"/>
 </tile>
 <tile id="1" type="island">
  <properties>
   <property name="theme" value="starter"/>
  </properties>
  <image source="pixel-fruits/island-starter.png" width="580" height="420"/>
 </tile>
 <tile id="2" type="island">
  <properties>
   <property name="theme" value="jungle"/>
  </properties>
  <image source="pixel-fruits/island-jungle.png" width="480" height="330"/>
 </tile>
 <tile id="3" type="island">
  <properties>
   <property name="theme" value="desert"/>
  </properties>
  <image source="pixel-fruits/island-desert.png" width="350" height="240"/>
 </tile>
 <tile id="4" type="island">
  <properties>
   <property name="theme" value="frozen"/>
  </properties>
  <image source="pixel-fruits/island-frozen.png" width="350" height="240"/>
 </tile>
 <tile id="5" type="island">
  <properties>
   <property name="theme" value="sky"/>
  </properties>
  <image source="pixel-fruits/island-sky.png" width="350" height="240"/>
 </tile>
 <tile id="6" type="island">
  <properties>
   <property name="theme" value="magma"/>
  </properties>
  <image source="pixel-fruits/island-magma.png" width="350" height="240"/>
 </tile>
 <tile id="7" type="island">
  <properties>
   <property name="theme" value="graveyard"/>
  </properties>
  <image source="pixel-fruits/island-graveyard.png" width="350" height="240"/>
 </tile>
 <tile id="8" type="island">
  <properties>
   <property name="theme" value="fishfolk"/>
  </properties>
  <image source="pixel-fruits/island-fishfolk.png" width="350" height="240"/>
 </tile>
 <tile id="9" type="island">
  <properties>
   <property name="theme" value="castle"/>
  </properties>
  <image source="pixel-fruits/island-castle.png" width="350" height="240"/>
 </tile>
 <tile id="10" type="island">
  <properties>
   <property name="theme" value="wano"/>
  </properties>
  <image source="pixel-fruits/island-wano.png" width="350" height="240"/>
 </tile>
</tileset>
