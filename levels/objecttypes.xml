<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="solid" color="#f8f8f8"/>
 <objecttype name="cracked" color="#f8f8f8"/>
 <objecttype name="slope-up" color="#f8f8f8"/>
 <objecttype name="slope-down" color="#f8f8f8"/>
 <objecttype name="one-way" color="#f8f8f8"/>
 <objecttype name="spikes" color="#f8f8f8"/>
 <objecttype name="spikes-down" color="#f8f8f8"/>
 <objecttype name="spikes-left" color="#f8f8f8"/>
 <objecttype name="spikes-right" color="#f8f8f8"/>
 <objecttype name="water" color="#f8f8f8"/>
 <objecttype name="false-wall" color="#f8f8f8"/>
 <objecttype name="block" color="#f8f8f8"/>
 <objecttype name="pipe" color="#f8f8f8"/>
 <objecttype name="line" color="#f8f8f8"/>
 <objecttype name="ladder" color="#f8f8f8"/>
 <objecttype name="lock" color="#f8f8f8"/>
 <objecttype name="red-block" color="#f8f8f8"/>
 <objecttype name="blue-block" color="#f8f8f8"/>
 <objecttype name="spring" color="#f8f8f8"/>
 <objecttype name="fan" color="#f8f8f8"/>
 <objecttype name="crumble" color="#f8f8f8"/>
 <objecttype name="current-right" color="#f8f8f8"/>
 <objecttype name="current-left" color="#f8f8f8"/>
 <objecttype name="current-up" color="#f8f8f8"/>
 <objecttype name="current-down" color="#f8f8f8"/>
 <objecttype name="tide" color="#f8f8f8"/>
 <objecttype name="conveyor-right" color="#f8f8f8"/>
 <objecttype name="conveyor-left" color="#f8f8f8"/>
 <objecttype name="phantom" color="#f8f8f8"/>
 <objecttype name="start" color="#f8d838"/>
 <objecttype name="exit" color="#f8d838"/>
 <objecttype name="checkpoint" color="#f8d838"/>
 <objecttype name="shop" color="#f8d838"/>
 <objecttype name="carrot" color="#f8d838"/>
 <objecttype name="balloon" color="#f8d838">
  <property name="contents" type="string" propertytype="Item" default="surprise"/>
 </objecttype>
 <objecttype name="platform" color="#f8d838">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="2.25"/>
  <property name="width" type="float" default="2.0"/>
  <property name="wait" type="float" default="0.4"/>
 </objecttype>
 <objecttype name="waterfall" color="#f8d838"/>
 <objecttype name="sign" color="#f8d838">
  <property name="text" type="string" default=""/>
 </objecttype>
 <objecttype name="door" color="#f8d838">
  <property name="to" type="object" default="0"/>
 </objecttype>
 <objecttype name="key" color="#f8d838"/>
 <objecttype name="switch" color="#f8d838"/>
 <objecttype name="reel" color="#f8d838"/>
 <objecttype name="zip" color="#f8d838">
  <property name="path" type="object" default="0"/>
 </objecttype>
 <objecttype name="spotlight" color="#f8d838">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3.0"/>
  <property name="width" type="float" default="5.0"/>
  <property name="wait" type="float" default="0.4"/>
 </objecttype>
 <objecttype name="scroll" color="#f8d838">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="4.0"/>
 </objecttype>
 <objecttype name="trap" color="#f8d838"/>
 <objecttype name="walker" color="#e83828">
  <property name="patrol" type="float" default="0.0"/>
 </objecttype>
 <objecttype name="hopper" color="#e83828">
  <property name="patrol" type="float" default="0.0"/>
 </objecttype>
 <objecttype name="flyer" color="#e83828">
  <property name="patrol" type="float" default="0.0"/>
 </objecttype>
 <objecttype name="charger" color="#e83828">
  <property name="patrol" type="float" default="0.0"/>
 </objecttype>
 <objecttype name="thrower" color="#e83828">
  <property name="patrol" type="float" default="0.0"/>
 </objecttype>
 <objecttype name="swimmer" color="#e83828">
  <property name="patrol" type="float" default="0.0"/>
 </objecttype>
 <objecttype name="roller" color="#e83828">
  <property name="patrol" type="float" default="0.0"/>
 </objecttype>
 <objecttype name="chaser" color="#e83828"/>
 <objecttype name="shell" color="#e83828"/>
 <objecttype name="spiny" color="#e83828">
  <property name="patrol" type="float" default="0.0"/>
 </objecttype>
 <objecttype name="diver" color="#e83828"/>
 <objecttype name="crystal" color="#e83828"/>
 <objecttype name="crawler" color="#e83828"/>
 <objecttype name="puffer" color="#e83828"/>
 <objecttype name="mimic" color="#e83828"/>
 <objecttype name="boss" color="#e83828">
  <property name="boss" type="string" propertytype="BossKind" default="auto"/>
  <property name="patrol" type="float" default="0.0"/>
 </objecttype>
 <objecttype name="path" color="#f8f8f8"/>
</objecttypes>
