<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="enemies" tilewidth="218" tileheight="218" tilecount="26" columns="0" objectalignment="center">
 <tile id="0" type="bandit">
  <image source="pixel-fruits/bandit.png" width="60" height="44"/>
 </tile>
 <tile id="1" type="monkey">
  <image source="pixel-fruits/monkey.png" width="60" height="50"/>
 </tile>
 <tile id="2" type="scarab">
  <image source="pixel-fruits/scarab.png" width="66" height="42"/>
 </tile>
 <tile id="3" type="mummy">
  <image source="pixel-fruits/mummy.png" width="110" height="74"/>
 </tile>
 <tile id="4" type="sultan">
  <image source="pixel-fruits/sultan.png" width="166" height="170"/>
 </tile>
 <tile id="5" type="penguin">
  <image source="pixel-fruits/penguin.png" width="60" height="52"/>
 </tile>
 <tile id="6" type="yeti">
  <image source="pixel-fruits/yeti.png" width="110" height="88"/>
 </tile>
 <tile id="7" type="walrus">
  <image source="pixel-fruits/walrus.png" width="202" height="190"/>
 </tile>
 <tile id="8" type="sprite">
  <image source="pixel-fruits/sprite.png" width="50" height="58"/>
 </tile>
 <tile id="9" type="sentinel">
  <image source="pixel-fruits/sentinel.png" width="88" height="96"/>
 </tile>
 <tile id="10" type="seraph">
  <image source="pixel-fruits/seraph.png" width="198" height="150"/>
 </tile>
 <tile id="11" type="ember">
  <image source="pixel-fruits/ember.png" width="30" height="52"/>
 </tile>
 <tile id="12" type="golem">
  <image source="pixel-fruits/golem.png" width="124" height="126"/>
 </tile>
 <tile id="13" type="baroness">
  <image source="pixel-fruits/baroness.png" width="168" height="172"/>
 </tile>
 <tile id="14" type="skeleton">
  <image source="pixel-fruits/skeleton.png" width="72" height="76"/>
 </tile>
 <tile id="15" type="ghost">
  <image source="pixel-fruits/ghost.png" width="76" height="74"/>
 </tile>
 <tile id="16" type="marrow">
  <image source="pixel-fruits/marrow.png" width="146" height="170"/>
 </tile>
 <tile id="17" type="piranha">
  <image source="pixel-fruits/piranha.png" width="50" height="44"/>
 </tile>
 <tile id="18" type="crab">
  <image source="pixel-fruits/crab.png" width="130" height="106"/>
 </tile>
 <tile id="19" type="angler">
  <image source="pixel-fruits/angler.png" width="178" height="154"/>
 </tile>
 <tile id="20" type="bat">
  <image source="pixel-fruits/bat.png" width="72" height="52"/>
 </tile>
 <tile id="21" type="armor">
  <image source="pixel-fruits/armor.png" width="112" height="126"/>
 </tile>
 <tile id="22" type="count">
  <image source="pixel-fruits/count.png" width="144" height="126"/>
 </tile>
 <tile id="23" type="ninja">
  <image source="pixel-fruits/ninja.png" width="66" height="56"/>
 </tile>
 <tile id="24" type="samurai">
  <image source="pixel-fruits/samurai.png" width="88" height="98"/>
 </tile>
 <tile id="25" type="shogun">
  <image source="pixel-fruits/shogun.png" width="218" height="218"/>
 </tile>
</tileset>
