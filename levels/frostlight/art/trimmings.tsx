<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trimmings" tilewidth="32" tileheight="32" tilecount="32" columns="8">
 <image source="trimmings.png" width="256" height="128" />
 <tile id="18">
  <animation>
   <frame tileid="18" duration="200" />
   <frame tileid="24" duration="200" />
   <frame tileid="18" duration="200" />
   <frame tileid="19" duration="200" />
   <frame tileid="19" duration="200" />
   <frame tileid="19" duration="200" />
   <frame tileid="19" duration="200" />
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="370" />
   <frame tileid="19" duration="370" />
   <frame tileid="19" duration="370" />
   <frame tileid="18" duration="370" />
   <frame tileid="19" duration="370" />
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="80" />
   <frame tileid="25" duration="80" />
   <frame tileid="26" duration="80" />
   <frame tileid="27" duration="80" />
   <frame tileid="28" duration="80" />
   <frame tileid="29" duration="80" />
   <frame tileid="30" duration="80" />
   <frame tileid="31" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="20" duration="80" />
   <frame tileid="25" duration="80" />
   <frame tileid="26" duration="80" />
   <frame tileid="27" duration="80" />
   <frame tileid="28" duration="80" />
   <frame tileid="29" duration="80" />
   <frame tileid="30" duration="80" />
   <frame tileid="31" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="20" duration="80" />
   <frame tileid="25" duration="80" />
   <frame tileid="26" duration="80" />
   <frame tileid="27" duration="80" />
   <frame tileid="28" duration="80" />
   <frame tileid="29" duration="80" />
   <frame tileid="30" duration="80" />
   <frame tileid="31" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="21" duration="80" />
   <frame tileid="20" duration="80" />
   <frame tileid="25" duration="80" />
   <frame tileid="26" duration="80" />
   <frame tileid="27" duration="80" />
   <frame tileid="28" duration="80" />
   <frame tileid="29" duration="80" />
   <frame tileid="30" duration="80" />
   <frame tileid="31" duration="80" />
  </animation>
 </tile>
</tileset>
