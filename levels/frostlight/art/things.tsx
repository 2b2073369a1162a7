<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="32" tileheight="32" tilecount="24" columns="8">
 <image source="things.png" width="256" height="96" />
 <tile id="0" type="carrot">
  <animation>
   <frame tileid="0" duration="140" />
   <frame tileid="9" duration="140" />
   <frame tileid="10" duration="140" />
  </animation>
 </tile>
 <tile id="1" type="key">
  <animation>
   <frame tileid="1" duration="200" />
   <frame tileid="1" duration="200" />
   <frame tileid="1" duration="200" />
   <frame tileid="11" duration="200" />
  </animation>
 </tile>
 <tile id="2" type="switch" />
 <tile id="3" type="sign" />
 <tile id="4" type="platform">
  <animation>
   <frame tileid="4" duration="160" />
   <frame tileid="12" duration="160" />
  </animation>
 </tile>
 <tile id="5" type="balloon">
  <properties>
   <property name="contents" value="heart" />
  </properties>
  <animation>
   <frame tileid="5" duration="300" />
   <frame tileid="13" duration="300" />
  </animation>
 </tile>
 <tile id="6" type="balloon">
  <properties>
   <property name="contents" value="one-up" />
  </properties>
  <animation>
   <frame tileid="6" duration="300" />
   <frame tileid="14" duration="300" />
  </animation>
 </tile>
 <tile id="7" type="balloon">
  <properties>
   <property name="contents" value="timer" />
  </properties>
  <animation>
   <frame tileid="7" duration="300" />
   <frame tileid="15" duration="300" />
  </animation>
 </tile>
 <tile id="8" type="balloon">
  <properties>
   <property name="contents" value="carrot-burst" />
  </properties>
  <animation>
   <frame tileid="8" duration="300" />
   <frame tileid="16" duration="300" />
  </animation>
 </tile>
</tileset>
