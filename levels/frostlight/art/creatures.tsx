<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="creatures" tilewidth="44" tileheight="44" tilecount="16" columns="8">
 <image source="creatures.png" width="352" height="88" />
 <tile id="0" type="walker">
  <animation>
   <frame tileid="0" duration="220" />
   <frame tileid="7" duration="220" />
  </animation>
 </tile>
 <tile id="1" type="hopper">
  <animation>
   <frame tileid="1" duration="300" />
   <frame tileid="8" duration="300" />
  </animation>
 </tile>
 <tile id="2" type="flyer">
  <animation>
   <frame tileid="2" duration="180" />
   <frame tileid="9" duration="180" />
  </animation>
 </tile>
 <tile id="3" type="charger">
  <animation>
   <frame tileid="3" duration="260" />
   <frame tileid="10" duration="260" />
  </animation>
 </tile>
 <tile id="4" type="thrower">
  <animation>
   <frame tileid="4" duration="450" />
   <frame tileid="11" duration="450" />
  </animation>
 </tile>
 <tile id="5" type="swimmer">
  <animation>
   <frame tileid="5" duration="240" />
   <frame tileid="12" duration="240" />
  </animation>
 </tile>
 <tile id="6" type="roller">
  <animation>
   <frame tileid="6" duration="120" />
   <frame tileid="13" duration="120" />
  </animation>
 </tile>
</tileset>
