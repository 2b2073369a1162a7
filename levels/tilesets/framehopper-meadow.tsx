<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="meadow terrain" tilewidth="16" tileheight="16" tilecount="14" columns="7">
 <image source="framehopper-meadow.png" width="112" height="32"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="slope-up"/>
 <tile id="2" type="slope-down"/>
 <tile id="3" type="one-way"/>
 <tile id="4" type="line"/>
 <tile id="5" type="spikes"/>
 <tile id="6" type="water"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="cracked"/>
 <tile id="9" type="block"/>
 <tile id="10" type="pipe"/>
 <tile id="11" type="false-wall"/>
 <tile id="12" type="false-wall"/>
 <tile id="13" type="water"/>
</tileset>
