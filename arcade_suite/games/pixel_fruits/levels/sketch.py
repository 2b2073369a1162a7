"""TEMPORARY: the shipped sea, until it is written out as levels/pixel-fruits/sea.tmx."""
import math
from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits.levels.bestiary import BESTIARY as B
from arcade_suite.games.pixel_fruits.levels.catalogue import GOODS
from arcade_suite.games.pixel_fruits.levels.model import *

def wares(text):
    return {(n if n in GOODS else n + " Fruit"): int(p) for n, p in (w.strip().rsplit(" ", 1) for w in text.split(","))}

R = (175, 120)
ISLANDS = (
    Island("Starter Island", 1, 380, 800, (290, 210), "#f3d593", Theme.STARTER),
    Island("Jungle Island", 10, 1110, 520, (240, 165), "#6fcf62", Theme.JUNGLE),
    Island("Desert Oasis", 30, 1740, 350, R, "#e8b96a", Theme.DESERT, wares("Soul Cane 12000, Wano Katana 2500, Sand 5000, Vine 6000, Stretch 1000")),
    Island("Frozen Outpost", 60, 1720, 1040, R, "#d6f1ff", Theme.FROZEN, wares("Crystal 16000, Frost 5000, Soul Cane 12000, Coral Saber 2500, Stretch 1000")),
    Island("Sky Sanctuary", 90, 1040, 1110, R, "#fff0a6", Theme.SKY, wares("Storm Trident 36000, Light 30000, Storm 30000, Crystal 16000, Vine 6000")),
    Island("Magma Caldera", 130, 620, 280, R, "#d9694a", Theme.MAGMA, wares("Beast 48000, Magnet 40000, Flame 5000, Storm Trident 36000, Soul Cane 12000")),
    Island("Shipwreck Graveyard", 180, 390, 1300, R, "#a3abb8", Theme.GRAVEYARD, wares("Dark Blade 70000, Shadow 60000, Poison 20000, Rusty Cutlass 100, Stretch 1000")),
    Island("Fishfolk Depths", 240, 1260, 1360, (170, 100), "#2bb5a5", Theme.FISHFOLK, wares("Tremor 100000, Dark Blade 70000, Storm Trident 36000, Poison 20000, Coral Saber 2500")),
    Island("Cursed Sky Castle", 320, 2010, 760, R, "#9670d2", Theme.CASTLE, wares("Dragon Fang 200000, Portal 140000, Gravity 140000, Shadow 60000, Dark Blade 70000")),
    Island("Wano Citadels", 450, 1460, 760, R, "#f9a8c9", Theme.WANO, wares("Dragon Fang 200000, Portal 140000, Beast 48000, Light 30000, Wano Katana 2500")),
)
LAYOUTS = [
    "flag -66 -76, bandit-tent 104 -50, barrel -205 -62, crate -232 -58, barrel 66 -36, rock -2 128, tree -122 -150, tree -8 -158, tree -212 84, tree -160 128, tree 192 138",
    "idol -6 -62, explorer-tent -104 -76, crate -204 -22, jungle-tree -56 -132, jungle-tree 84 -126, jungle-tree -166 104, jungle-tree -96 132, jungle-tree 196 62, jungle-tree 112 126, jungle-tree 178 -78",
    "pyramid -8 -52, tree 132 -42, tree 18 100, tree -104 -56",
    "igloo 4 -62, ice 104 78, ice -62 96, tree -122 -50, tree 100 -70",
    "temple 0 -64, cloud -92 92, cloud 96 88, tree -118 -58, tree 118 -58",
    "volcano 8 -44, rock -50 98, tree -122 -52, tree 120 -56",
    "wreck -14 -48, headstone 56 96, headstone 96 82, barrel -66 94, tree -132 -44, tree 112 -62",
    "clam 0 -50, coral -76 80, coral 86 74, tree -116 -46, tree 108 -52",
    "castle 0 -52, cloud -84 92, headstone 84 92, tree -120 -56, tree 122 -54",
    "pagoda 0 -58, gate 0 112, tree -108 -62, tree 112 -60, tree 96 88",
]
PROPS = tuple(Prop(w[0], i.x + int(w[1]), i.y + int(w[2])) for i, text in zip(ISLANDS, LAYOUTS) for w in map(str.split, text.split(",")))

def ring(x, y, across, down, count, turn=0):
    return [(round(x + across * math.cos(a)), round(y + down * math.sin(a))) for a in (turn + n * math.tau / count for n in range(count))]

# From the island's centre, with the jetty to the left.
CAST = [
    (-1, 345, dict(scarab=[(-96, -8), (-84, 44), (-50, 14), (-44, 74), (-58, -40), (-16, 44)], mummy=[(44, 72), (40, -4), (96, 66)], sultan=[(124, 4)])),
    (1, 1040, dict(penguin=[(-104, 6), (-72, -26), (-72, 38), (-40, -46), (-40, 68)], yeti=[(34, 66), (28, -20)], walrus=[(112, 14)])),
    (1, 1110, dict(sprite=[(-100, -20), (-100, 44), (-54, 80), (-56, -42), (-50, 16)], sentinel=[(34, 8), (66, -48), (66, 68), (146, 44)], seraph=[(100, 4)])),
    (1, 285, dict(ember=[(-112, 10), (-84, -26), (-84, 48), (-54, 10), (-50, -36), (-46, 66), (-20, 30)], golem=[(40, 70), (42, -14)], baroness=[(124, 12)])),
    (1, 1300, dict(skeleton=[(-96, -20), (-96, 30), (-52, -24), (-52, 26), (-52, 74)], ghost=[(10, 76), (8, 6), (60, -44)], marrow=[(112, 20)])),
    (-1, 1365, dict(piranha=[(-112, 4), (-84, -24), (-84, 32), (-54, 4), (-46, -36), (-42, 50)], crab=[(24, -22), (28, 56)], angler=[(110, 8)])),
    (-1, 815, dict(bat=[(-104, -30), (-84, 18), (-52, -34), (-44, 60), (-36, 8)], armor=ring(88, 18, 66, 62, 5, 0.63), count=[(88, 16)])),
    (1, 712, dict(ninja=[(-112, 20), (-72, -30), (-70, 70), (-34, 16), (-14, 84)], samurai=ring(84, 14, 72, 64, 5, 0.63), shogun=[(84, 12)])),
]
HOMES = [Home(B["bandit"], p) for p in ((448, 628), (535, 668), (612, 742), (552, 790), (612, 858), (522, 905), (440, 972), (288, 984))]
HOMES += [Home(B["monkey"], p) for p in ((1150, 400), (1242, 432), (1185, 490), (1298, 508), (1240, 570), (1160, 600), (1095, 652))]
DOCKS = [Rect(34, 738, 242, 48)]
GIVERS = [
    Giver("Pirate Jay", Theme.STARTER, (240, 745), 1, (Quest("Bandit Trouble", B["bandit"], 3, 100, 50, None,
        "Bandits have the run of my island. Thump three, and I'll make a pirate of you.",
        "That's the way! Reach level 10, and I have something strange for you to eat."),), GOODS["Stretch Fruit"], "at the docks"),
    Giver("Explorer Kai", Theme.JUNGLE, (960, 500), 10, (Quest("Jungle Patrol", B["monkey"], 4, 200, 150, None,
        "The monkeys took my notes! I'd just found out why no ship can leave this sea.",
        "Here it is: eight captains tore up the only chart, and each keeps a piece. Nomad Zara, east of here, knows the first."),)),
]
STORY = [
    ("Nomad Zara", 20, [
        ("Beetle Bargain", 26, "A chart? Everything has a price, friend. Mine is a caravan with no scarabs in it. They bite if you stand still, so don't.", "Not one beetle! I'd have paid double. Too late now.", None),
        ("Unwrapped", 9, "The mummies have walked off in my finest linen. Slow customers, but heavy-handed. Stay just out of reach.", "Slightly used linen: I shall call it antique.", None),
        ("The Sultan's Toll", 1, "Sultan Sirocco charges for the wind. He has your scrap of chart under his turban. Make him an offer.", "One piece of eight! The next went south, to the ice. Tell Cook Olga that she owes me for the pepper.", None)]),
    ("Cook Olga", 50, [
        ("Fish Thieves", 24, "Penguins. In my pantry. They are quick, so run in circles and hit them. Go.", "Good. Have soup.", None),
        ("Cold Shoulders", 5, "Yetis sit on my firewood. Do not let them hug you.", "Good. Have more soup.", None),
        ("Thaw the Admiral", 1, "Frostbeard froze the harbour. Also he said that my soup is thin. For the second, hit harder.", "Two pieces. The third blew west, to the sky monks. Take a scarf.", None)]),
    ("Brother Nimbus", 80, [
        ("A Little Quiet", 24, "Mm? Oh. The storm sprites see you from anywhere, and thunder through my meditation. Which is not a nap.", "Ahh. Hear that? Nothing. Lovely.", None),
        ("Sleeping Sentinels", 10, "Our statues obey Zephyra now. They are short-sighted, poor things. Wake them one at a time.", "They look so restful in pieces.", None),
        ("Catch the Wind", 1, "Zephyra the Gale has the third piece. She is very fast. It tires me to mention it.", "Three... The fourth fell into the volcano, far to the north. Mind the smith. He is loud.", None)]),
    ("Smith Brann", 115, [
        ("Sparks Fly", 34, "THE EMBERS GOT OUT OF MY FORGE! TINY! FAST! THEY STING! SWAT THEM FROM AFAR!", "HA! THAT'S WHAT I CALL QUENCHING!", None),
        ("Heavy Metal", 5, "GOLEMS! ALL MY ORE, WALKING ABOUT! SLOW AS SUNDAY, BUT DON'T GET UNDER ONE!", "LOOK AT ALL THAT LOVELY GRAVEL!", None),
        ("Snuff the Baroness", 1, "BARONESS CINDER FANS HERSELF WITH YOUR CHART! HURRY, IT'S SCORCHING!", "Four. Sorry, I can stop shouting now that she's off the bellows. The fifth sank with a fleet, far south.", None)]),
    ("Widow Wick", 160, [
        ("Bone Idle", 20, "Five husbands I've buried here, and they will keep getting up. Lay them down again, dear.", "That's the quietest they have ever been.", None),
        ("Wet Blankets", 9, "The drowned follow a body everywhere, and drip. There's no hiding from them, so don't dawdle.", "Dry floors at last. Take this: it was my third's, and it never agreed with him.", "Shadow Fruit"),
        ("The Sixth Husband", 1, "Captain Marrow has the fifth piece, and has proposed. Do give him my answer.", "Nicely put. The sixth went east, under the water. Bow to the little prince, it saves time.", None)]),
    ("Prince Finn", 215, [
        ("A Royal Nibble", 28, "We are being NIBBLED. We do not care for it. Nothing swims faster than a piranha, so do keep going.", "We are pleased, and still have most of Our fins.", None),
        ("Turncoats in Shells", 5, "Our own crab knights have sidled over to the enemy. Beware of their reach. We shall watch from here.", "We dub you Sir Legs.", None),
        ("Lights Out", 1, "Queen Lanternjaw sits on Our throne, and reads your chart by her own light. Depose her.", "Six! The seventh is in a ghastly castle to the north-east. We would come, but We dry out.", None)]),
    ("Butler Grimm", 290, [
        ("Spring Cleaning", 26, "Good evening. I regret that there are bats in the belfry, the linen and the soup. They will have seen you already.", "Most thorough. I have waited three centuries to dust.", None),
        ("Empty Suits", 11, "The armour stands in a ring round the master. One might draw it off a suit at a time.", "I shall not miss the polishing.", None),
        ("Notice to Quit", 1, "Count Umbra has not paid me since I died. Kindly hand him my resignation. He is quicker than he looks.", "Seven, and my freedom. The last is just across the water. Do wipe your feet: they are particular in Wano.", None)]),
    ("Poet Hana", 410, [
        ("Footsteps in Petals", 22, "Still pond, falling bloom. / You will not see the ninja. / Run, all the same. Run.", "The shadows lie flat. / Now they are only shadows. / Somebody makes tea.", None),
        ("The Ring of Steel", 11, "Five swords in a ring. / Who knocks at every door / is answered by all.", "Red leaves on the ground. / The gate stands open, and creaks. / He knows that you're here.", None),
        ("The Last Piece", 1, "Old dragon, curled tight / round one small corner of sea. / Go and turn the page.", "Eight scraps, one whole chart. / A straw hat on the skyline. / Write to me, sometimes.", None)]),
]
def total(level):
    return 100 * (level - 1) + 75 * level * (level - 1) // 2
def nice(x):
    step = 10 ** (int(math.log10(x)) - 1)
    return math.ceil(x / step) * step
PAY = [9000, 10000, 24000, 30000, 36000, 50000, 100000, 120000]
for n, (island, (side, y, cast), (name, gate, chain)) in enumerate(zip(ISLANDS[2:], CAST, STORY)):
    for kind, places in cast.items():
        HOMES += [Home(B[kind], (island.x - side * dx, island.y + dy)) for dx, dy in places]
    shore = island.x + side * island.radii[0] * math.sqrt(1 - ((y - island.y) / island.radii[1]) ** 2)
    x = round(shore + side * 60)
    DOCKS.append(Rect(x - 28 if side < 0 else x + 28 - 110, y - 7, 110, 48))
    start, end = (gate if n == 0 else island.level), (ISLANDS[n + 3].level if n < 7 else 550)
    stops = [start, 30 if n == 0 else start + (end - start) * 0.28, start + (end - start) * (0.62 if n == 0 else 0.58), end]
    quests = []
    for k, ((title, need, offer, thanks, prize), kind) in enumerate(zip(chain, cast)):
        exp = total(round(stops[k + 1])) - total(round(stops[k])) - need * B[kind].exp * (1.3 if n or k else 0.9)
        quests.append(Quest(title, B[kind], need, nice(PAY[n] * (0.25, 0.3, 0.45)[k]), nice(exp), GOODS.get(prize), offer, thanks))
    GIVERS.append(Giver(name, island.theme, (x, y), gate, tuple(quests)))
SEA = Sea("The Torn Sea", Rect(0, 0, 2200, 1500), (350, 800), ISLANDS, tuple(GIVERS), tuple(HOMES), tuple(DOCKS), PROPS,
    "The eight scraps fit. The chart shows a way out of this sea, and a great many more beyond it.")
