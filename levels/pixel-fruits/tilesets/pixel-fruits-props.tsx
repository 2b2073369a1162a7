<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="160" tileheight="142" tilecount="22" columns="0" objectalignment="bottom">
 <tile id="0" type="tree">
  <image source="pixel-fruits/tree.png" width="58" height="78"/>
 </tile>
 <tile id="1" type="jungle-tree">
  <image source="pixel-fruits/jungle-tree.png" width="58" height="78"/>
 </tile>
 <tile id="2" type="bandit-tent">
  <image source="pixel-fruits/bandit-tent.png" width="84" height="80"/>
 </tile>
 <tile id="3" type="explorer-tent">
  <image source="pixel-fruits/explorer-tent.png" width="84" height="80"/>
 </tile>
 <tile id="4" type="barrel">
  <image source="pixel-fruits/barrel.png" width="34" height="40"/>
 </tile>
 <tile id="5" type="crate">
  <image source="pixel-fruits/crate.png" width="36" height="40"/>
 </tile>
 <tile id="6" type="rock">
  <image source="pixel-fruits/rock.png" width="42" height="35"/>
 </tile>
 <tile id="7" type="flag">
  <image source="pixel-fruits/flag.png" width="88" height="88"/>
 </tile>
 <tile id="8" type="idol">
  <image source="pixel-fruits/idol.png" width="72" height="88"/>
 </tile>
 <tile id="9" type="pyramid">
  <image source="pixel-fruits/pyramid.png" width="144" height="100"/>
 </tile>
 <tile id="10" type="igloo">
  <image source="pixel-fruits/igloo.png" width="116" height="98"/>
 </tile>
 <tile id="11" type="ice">
  <image source="pixel-fruits/ice.png" width="50" height="60"/>
 </tile>
 <tile id="12" type="temple">
  <image source="pixel-fruits/temple.png" width="140" height="110"/>
 </tile>
 <tile id="13" type="cloud">
  <image source="pixel-fruits/cloud.png" width="64" height="44"/>
 </tile>
 <tile id="14" type="volcano">
  <image source="pixel-fruits/volcano.png" width="160" height="138"/>
 </tile>
 <tile id="15" type="wreck">
  <image source="pixel-fruits/wreck.png" width="156" height="114"/>
 </tile>
 <tile id="16" type="headstone">
  <image source="pixel-fruits/headstone.png" width="34" height="44"/>
 </tile>
 <tile id="17" type="clam">
  <image source="pixel-fruits/clam.png" width="116" height="92"/>
 </tile>
 <tile id="18" type="coral">
  <image source="pixel-fruits/coral.png" width="46" height="54"/>
 </tile>
 <tile id="19" type="castle">
  <image source="pixel-fruits/castle.png" width="136" height="142"/>
 </tile>
 <tile id="20" type="pagoda">
  <image source="pixel-fruits/pagoda.png" width="128" height="132"/>
 </tile>
 <tile id="21" type="gate">
  <image source="pixel-fruits/gate.png" width="72" height="66"/>
 </tile>
</tileset>
