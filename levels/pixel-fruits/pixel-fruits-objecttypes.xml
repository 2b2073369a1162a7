<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="island" color="#fff6dc">
  <property name="level" type="int" default="1"/>
  <property name="theme" type="string" propertytype="Theme" default="starter"/>
  <property name="color" type="color" default=""/>
  <property name="wares" type="string" default=""/>
 </objecttype>
 <objecttype name="dock" color="#b97a45"/>
 <objecttype name="start" color="#ffffff"/>
 <objecttype name="giver" color="#ffc933">
  <property name="look" type="string" default=""/>
  <property name="level" type="int" default="1"/>
  <property name="gift" type="string" default=""/>
  <property name="where" type="string" default=""/>
 </objecttype>
 <objecttype name="quest" color="#d9c2ff">
  <property name="giver" type="string" default=""/>
  <property name="order" type="int" default="1"/>
  <property name="prey" type="string" default=""/>
  <property name="need" type="int" default="1"/>
  <property name="beli" type="int" default="100"/>
  <property name="exp" type="int" default="50"/>
  <property name="prize" type="string" default=""/>
  <property name="offer" type="string" default=""/>
  <property name="thanks" type="string" default=""/>
 </objecttype>
 <objecttype name="tree" color="#4cc15a"/>
 <objecttype name="jungle-tree" color="#4cc15a"/>
 <objecttype name="bandit-tent" color="#4cc15a"/>
 <objecttype name="explorer-tent" color="#4cc15a"/>
 <objecttype name="barrel" color="#4cc15a"/>
 <objecttype name="crate" color="#4cc15a"/>
 <objecttype name="rock" color="#4cc15a"/>
 <objecttype name="flag" color="#4cc15a"/>
 <objecttype name="idol" color="#4cc15a"/>
 <objecttype name="pyramid" color="#4cc15a"/>
 <objecttype name="igloo" color="#4cc15a"/>
 <objecttype name="ice" color="#4cc15a"/>
 <objecttype name="temple" color="#4cc15a"/>
 <objecttype name="cloud" color="#4cc15a"/>
 <objecttype name="volcano" color="#4cc15a"/>
 <objecttype name="wreck" color="#4cc15a"/>
 <objecttype name="headstone" color="#4cc15a"/>
 <objecttype name="clam" color="#4cc15a"/>
 <objecttype name="coral" color="#4cc15a"/>
 <objecttype name="castle" color="#4cc15a"/>
 <objecttype name="pagoda" color="#4cc15a"/>
 <objecttype name="gate" color="#4cc15a"/>
 <objecttype name="bandit" color="#e8413c">
  <property name="level" type="int" default="1"/>
  <property name="hp" type="int" default="60"/>
  <property name="beli" type="int" default="35"/>
  <property name="exp" type="int" default="35"/>
  <property name="speed" type="int" default="55"/>
  <property name="sight" type="int" default="190"/>
  <property name="damage" type="int" default="4"/>
  <property name="size" type="float" default="1.0"/>
  <property name="color" type="color" default="#ffee4b45"/>
  <property name="territorial" type="bool" default="false"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="monkey" color="#e8413c">
  <property name="level" type="int" default="10"/>
  <property name="hp" type="int" default="200"/>
  <property name="beli" type="int" default="90"/>
  <property name="exp" type="int" default="80"/>
  <property name="speed" type="int" default="55"/>
  <property name="sight" type="int" default="190"/>
  <property name="damage" type="int" default="4"/>
  <property name="size" type="float" default="1.0"/>
  <property name="color" type="color" default="#ffa0653a"/>
  <property name="territorial" type="bool" default="false"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="scarab" color="#e8413c">
  <property name="level" type="int" default="20"/>
  <property name="hp" type="int" default="450"/>
  <property name="beli" type="int" default="36"/>
  <property name="exp" type="int" default="110"/>
  <property name="speed" type="int" default="95"/>
  <property name="sight" type="int" default="150"/>
  <property name="damage" type="int" default="11"/>
  <property name="size" type="float" default="0.85"/>
  <property name="color" type="color" default="#ff2fa39a"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="mummy" color="#e8413c">
  <property name="level" type="int" default="30"/>
  <property name="hp" type="int" default="2200"/>
  <property name="beli" type="int" default="110"/>
  <property name="exp" type="int" default="340"/>
  <property name="speed" type="int" default="45"/>
  <property name="sight" type="int" default="130"/>
  <property name="damage" type="int" default="27"/>
  <property name="size" type="float" default="1.45"/>
  <property name="color" type="color" default="#ffefe3c2"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="sultan" color="#e8413c">
  <property name="level" type="int" default="45"/>
  <property name="hp" type="int" default="36000"/>
  <property name="beli" type="int" default="1200"/>
  <property name="exp" type="int" default="2400"/>
  <property name="speed" type="int" default="70"/>
  <property name="sight" type="int" default="105"/>
  <property name="damage" type="int" default="47"/>
  <property name="size" type="float" default="2.0"/>
  <property name="color" type="color" default="#ffe0a030"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="true"/>
  <property name="prize" type="string" default="Sand Fruit"/>
 </objecttype>
 <objecttype name="penguin" color="#e8413c">
  <property name="level" type="int" default="60"/>
  <property name="hp" type="int" default="1100"/>
  <property name="beli" type="int" default="72"/>
  <property name="exp" type="int" default="210"/>
  <property name="speed" type="int" default="140"/>
  <property name="sight" type="int" default="220"/>
  <property name="damage" type="int" default="24"/>
  <property name="size" type="float" default="0.9"/>
  <property name="color" type="color" default="#ff3b4a78"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="yeti" color="#e8413c">
  <property name="level" type="int" default="70"/>
  <property name="hp" type="int" default="5300"/>
  <property name="beli" type="int" default="220"/>
  <property name="exp" type="int" default="660"/>
  <property name="speed" type="int" default="50"/>
  <property name="sight" type="int" default="120"/>
  <property name="damage" type="int" default="68"/>
  <property name="size" type="float" default="1.6"/>
  <property name="color" type="color" default="#fff2f8ff"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="walrus" color="#e8413c">
  <property name="level" type="int" default="80"/>
  <property name="hp" type="int" default="70000"/>
  <property name="beli" type="int" default="2400"/>
  <property name="exp" type="int" default="4600"/>
  <property name="speed" type="int" default="62"/>
  <property name="sight" type="int" default="105"/>
  <property name="damage" type="int" default="110"/>
  <property name="size" type="float" default="2.3"/>
  <property name="color" type="color" default="#ffa8795c"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="true"/>
  <property name="prize" type="string" default="Frost Fruit"/>
 </objecttype>
 <objecttype name="sprite" color="#e8413c">
  <property name="level" type="int" default="90"/>
  <property name="hp" type="int" default="1500"/>
  <property name="beli" type="int" default="110"/>
  <property name="exp" type="int" default="310"/>
  <property name="speed" type="int" default="115"/>
  <property name="sight" type="int" default="330"/>
  <property name="damage" type="int" default="36"/>
  <property name="size" type="float" default="0.9"/>
  <property name="color" type="color" default="#ff8fb4ff"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="sentinel" color="#e8413c">
  <property name="level" type="int" default="100"/>
  <property name="hp" type="int" default="4700"/>
  <property name="beli" type="int" default="320"/>
  <property name="exp" type="int" default="980"/>
  <property name="speed" type="int" default="80"/>
  <property name="sight" type="int" default="95"/>
  <property name="damage" type="int" default="82"/>
  <property name="size" type="float" default="1.3"/>
  <property name="color" type="color" default="#fff0cf62"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="seraph" color="#e8413c">
  <property name="level" type="int" default="115"/>
  <property name="hp" type="int" default="81000"/>
  <property name="beli" type="int" default="3600"/>
  <property name="exp" type="int" default="6800"/>
  <property name="speed" type="int" default="128"/>
  <property name="sight" type="int" default="100"/>
  <property name="damage" type="int" default="88"/>
  <property name="size" type="float" default="1.9"/>
  <property name="color" type="color" default="#fffdfdff"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="true"/>
  <property name="prize" type="string" default="Storm Fruit"/>
 </objecttype>
 <objecttype name="ember" color="#e8413c">
  <property name="level" type="int" default="130"/>
  <property name="hp" type="int" default="1200"/>
  <property name="beli" type="int" default="160"/>
  <property name="exp" type="int" default="450"/>
  <property name="speed" type="int" default="160"/>
  <property name="sight" type="int" default="170"/>
  <property name="damage" type="int" default="82"/>
  <property name="size" type="float" default="0.75"/>
  <property name="color" type="color" default="#ffffa12b"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="golem" color="#e8413c">
  <property name="level" type="int" default="145"/>
  <property name="hp" type="int" default="14000"/>
  <property name="beli" type="int" default="480"/>
  <property name="exp" type="int" default="1400"/>
  <property name="speed" type="int" default="34"/>
  <property name="sight" type="int" default="170"/>
  <property name="damage" type="int" default="200"/>
  <property name="size" type="float" default="1.9"/>
  <property name="color" type="color" default="#ff5a4048"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="baroness" color="#e8413c">
  <property name="level" type="int" default="165"/>
  <property name="hp" type="int" default="140000"/>
  <property name="beli" type="int" default="5200"/>
  <property name="exp" type="int" default="9800"/>
  <property name="speed" type="int" default="100"/>
  <property name="sight" type="int" default="100"/>
  <property name="damage" type="int" default="180"/>
  <property name="size" type="float" default="2.0"/>
  <property name="color" type="color" default="#ffff5a2b"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="true"/>
  <property name="prize" type="string" default="Magnet Fruit"/>
 </objecttype>
 <objecttype name="skeleton" color="#e8413c">
  <property name="level" type="int" default="180"/>
  <property name="hp" type="int" default="4100"/>
  <property name="beli" type="int" default="220"/>
  <property name="exp" type="int" default="620"/>
  <property name="speed" type="int" default="105"/>
  <property name="sight" type="int" default="190"/>
  <property name="damage" type="int" default="75"/>
  <property name="size" type="float" default="1.0"/>
  <property name="color" type="color" default="#fff4efe0"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="ghost" color="#e8413c">
  <property name="level" type="int" default="200"/>
  <property name="hp" type="int" default="9900"/>
  <property name="beli" type="int" default="640"/>
  <property name="exp" type="int" default="1900"/>
  <property name="speed" type="int" default="62"/>
  <property name="sight" type="int" default="360"/>
  <property name="damage" type="int" default="150"/>
  <property name="size" type="float" default="1.25"/>
  <property name="color" type="color" default="#ff9ff0dc"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="marrow" color="#e8413c">
  <property name="level" type="int" default="220"/>
  <property name="hp" type="int" default="200000"/>
  <property name="beli" type="int" default="7200"/>
  <property name="exp" type="int" default="14000"/>
  <property name="speed" type="int" default="88"/>
  <property name="sight" type="int" default="100"/>
  <property name="damage" type="int" default="260"/>
  <property name="size" type="float" default="2.1"/>
  <property name="color" type="color" default="#ff7c3f58"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="true"/>
  <property name="prize" type="string" default="Dark Blade"/>
 </objecttype>
 <objecttype name="piranha" color="#e8413c">
  <property name="level" type="int" default="240"/>
  <property name="hp" type="int" default="3300"/>
  <property name="beli" type="int" default="290"/>
  <property name="exp" type="int" default="820"/>
  <property name="speed" type="int" default="168"/>
  <property name="sight" type="int" default="200"/>
  <property name="damage" type="int" default="100"/>
  <property name="size" type="float" default="0.8"/>
  <property name="color" type="color" default="#fff0556a"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="crab" color="#e8413c">
  <property name="level" type="int" default="265"/>
  <property name="hp" type="int" default="20000"/>
  <property name="beli" type="int" default="880"/>
  <property name="exp" type="int" default="2600"/>
  <property name="speed" type="int" default="58"/>
  <property name="sight" type="int" default="100"/>
  <property name="damage" type="int" default="290"/>
  <property name="size" type="float" default="1.7"/>
  <property name="color" type="color" default="#ffff8a4a"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="angler" color="#e8413c">
  <property name="level" type="int" default="295"/>
  <property name="hp" type="int" default="270000"/>
  <property name="beli" type="int" default="9600"/>
  <property name="exp" type="int" default="18000"/>
  <property name="speed" type="int" default="76"/>
  <property name="sight" type="int" default="120"/>
  <property name="damage" type="int" default="390"/>
  <property name="size" type="float" default="2.4"/>
  <property name="color" type="color" default="#ff4a55a8"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="true"/>
  <property name="prize" type="string" default="Tremor Fruit"/>
 </objecttype>
 <objecttype name="bat" color="#e8413c">
  <property name="level" type="int" default="320"/>
  <property name="hp" type="int" default="4900"/>
  <property name="beli" type="int" default="380"/>
  <property name="exp" type="int" default="1100"/>
  <property name="speed" type="int" default="150"/>
  <property name="sight" type="int" default="300"/>
  <property name="damage" type="int" default="140"/>
  <property name="size" type="float" default="0.85"/>
  <property name="color" type="color" default="#ff53357f"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="armor" color="#e8413c">
  <property name="level" type="int" default="360"/>
  <property name="hp" type="int" default="20000"/>
  <property name="beli" type="int" default="1200"/>
  <property name="exp" type="int" default="3400"/>
  <property name="speed" type="int" default="85"/>
  <property name="sight" type="int" default="100"/>
  <property name="damage" type="int" default="330"/>
  <property name="size" type="float" default="1.4"/>
  <property name="color" type="color" default="#ff8f9ab8"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="count" color="#e8413c">
  <property name="level" type="int" default="410"/>
  <property name="hp" type="int" default="340000"/>
  <property name="beli" type="int" default="13000"/>
  <property name="exp" type="int" default="24000"/>
  <property name="speed" type="int" default="138"/>
  <property name="sight" type="int" default="100"/>
  <property name="damage" type="int" default="370"/>
  <property name="size" type="float" default="2.0"/>
  <property name="color" type="color" default="#ff2e2450"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="true"/>
  <property name="prize" type="string" default="Gravity Fruit"/>
 </objecttype>
 <objecttype name="ninja" color="#e8413c">
  <property name="level" type="int" default="450"/>
  <property name="hp" type="int" default="8700"/>
  <property name="beli" type="int" default="560"/>
  <property name="exp" type="int" default="1500"/>
  <property name="speed" type="int" default="172"/>
  <property name="sight" type="int" default="125"/>
  <property name="damage" type="int" default="220"/>
  <property name="size" type="float" default="0.95"/>
  <property name="color" type="color" default="#ff39406b"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="samurai" color="#e8413c">
  <property name="level" type="int" default="475"/>
  <property name="hp" type="int" default="28000"/>
  <property name="beli" type="int" default="1600"/>
  <property name="exp" type="int" default="4800"/>
  <property name="speed" type="int" default="96"/>
  <property name="sight" type="int" default="105"/>
  <property name="damage" type="int" default="440"/>
  <property name="size" type="float" default="1.35"/>
  <property name="color" type="color" default="#ffd8383f"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="false"/>
  <property name="prize" type="string" default=""/>
 </objecttype>
 <objecttype name="shogun" color="#e8413c">
  <property name="level" type="int" default="520"/>
  <property name="hp" type="int" default="590000"/>
  <property name="beli" type="int" default="18000"/>
  <property name="exp" type="int" default="34000"/>
  <property name="speed" type="int" default="118"/>
  <property name="sight" type="int" default="95"/>
  <property name="damage" type="int" default="650"/>
  <property name="size" type="float" default="2.5"/>
  <property name="color" type="color" default="#ff2f9e6a"/>
  <property name="territorial" type="bool" default="true"/>
  <property name="captain" type="bool" default="true"/>
  <property name="prize" type="string" default="Dragon Fang"/>
 </objecttype>
</objecttypes>
