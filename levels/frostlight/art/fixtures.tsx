<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="fixtures" tilewidth="32" tileheight="32" tilecount="16" columns="8">
 <image source="fixtures.png" width="256" height="64" />
 <tile id="0" type="ladder" />
 <tile id="1" type="ladder" />
 <tile id="2" type="one-way" />
 <tile id="3" type="spikes" />
 <tile id="4" type="water">
  <animation>
   <frame tileid="4" duration="200" />
   <frame tileid="11" duration="200" />
   <frame tileid="12" duration="200" />
   <frame tileid="13" duration="200" />
  </animation>
 </tile>
 <tile id="5" type="water" />
 <tile id="6" type="lock" />
 <tile id="7" type="red-block" />
 <tile id="8" type="blue-block" />
 <tile id="9" type="cracked" />
 <tile id="10">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
