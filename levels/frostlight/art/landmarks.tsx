<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="landmarks" tilewidth="128" tileheight="174" tilecount="15" columns="0">
 <tile id="0" type="door">
  <image source="landmarks/door.png" width="48" height="60" />
 </tile>
 <tile id="1" type="door">
  <image source="landmarks/green-door.png" width="48" height="60" />
 </tile>
 <tile id="2" type="door">
  <image source="landmarks/pink-door.png" width="48" height="60" />
 </tile>
 <tile id="3" type="checkpoint">
  <image source="landmarks/flag.png" width="48" height="62" />
  <animation>
   <frame tileid="3" duration="260" />
   <frame tileid="10" duration="260" />
  </animation>
 </tile>
 <tile id="4" type="exit">
  <image source="landmarks/gate.png" width="80" height="98" />
  <animation>
   <frame tileid="4" duration="140" />
   <frame tileid="11" duration="140" />
   <frame tileid="12" duration="140" />
  </animation>
 </tile>
 <tile id="5" type="exit">
  <image source="landmarks/beacon.png" width="128" height="174" />
  <animation>
   <frame tileid="5" duration="160" />
   <frame tileid="13" duration="160" />
   <frame tileid="14" duration="160" />
  </animation>
 </tile>
 <tile id="6">
  <image source="landmarks/pine.png" width="80" height="110" />
 </tile>
 <tile id="7">
  <image source="landmarks/small-pine.png" width="56" height="66" />
 </tile>
 <tile id="8">
  <image source="landmarks/hut.png" width="128" height="106" />
 </tile>
 <tile id="9">
  <image source="landmarks/window.png" width="40" height="64" />
 </tile>
 <tile id="10">
  <image source="landmarks/frame-10.png" width="48" height="62" />
 </tile>
 <tile id="11">
  <image source="landmarks/frame-11.png" width="80" height="98" />
 </tile>
 <tile id="12">
  <image source="landmarks/frame-12.png" width="80" height="98" />
 </tile>
 <tile id="13">
  <image source="landmarks/frame-13.png" width="128" height="174" />
 </tile>
 <tile id="14">
  <image source="landmarks/frame-14.png" width="128" height="174" />
 </tile>
</tileset>
