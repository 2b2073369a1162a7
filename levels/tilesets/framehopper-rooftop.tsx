<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="rooftop terrain" tilewidth="16" tileheight="16" tilecount="35" columns="7">
 <image source="framehopper-rooftop.png" width="112" height="80"/>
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
 <tile id="14" type="spikes-down"/>
 <tile id="15" type="spikes-left"/>
 <tile id="16" type="spikes-right"/>
 <tile id="17" type="ladder"/>
 <tile id="18" type="ladder"/>
 <tile id="19" type="lock"/>
 <tile id="20" type="red-block"/>
 <tile id="21" type="blue-block"/>
 <tile id="22" type="spring"/>
 <tile id="23" type="fan"/>
 <tile id="24" type="fan"/>
 <tile id="25" type="crumble"/>
 <tile id="26" type="current-right"/>
 <tile id="27" type="current-left"/>
 <tile id="28" type="current-up"/>
 <tile id="29" type="current-down"/>
 <tile id="30" type="tide"/>
 <tile id="31" type="conveyor-right"/>
 <tile id="32" type="conveyor-left"/>
 <tile id="33" type="phantom"/>
</tileset>
