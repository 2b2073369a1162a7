"""What stands on the world map's islands."""

from arcade_suite.games.framehopper.art.kit import recolored, sprite

TREE = sprite("""
...GGGGG...
.GGLLLGGGG.
.GLLGGGGGg.
GGLGGGGGGgg
GGGGGGgGGgg
gGGgGGGGggg
.gggggggggd
..dggdgdd..
....KHK....
....hHh....
....hHh....
""")

WINDMILL = sprite("""
WW.............WW
WWWW.........WWWW
.WWWW...R...WWWW.
..wWWW.RRR.WWWw..
....wWKRRRKWw....
.....KWKRKWK.....
....rrKKYKKrr....
.....KWKFKWK.....
....WWKFFFKWW....
..WWWwKFFTKwWWW..
.WWWwKFFFFTKwWWW.
WWWw.FFFbFTT.wWWW
WW...FFFbFTT...WW
.....FFFFFTT.....
....FFFFFFTTT....
....FFFhhhTTT....
....FFFhhhTTT....
....FFFhhhTTT....
""")

MOLEHILL = sprite("....KKK.... ..HjKKKjH.. .tTHjjjHtH. tTttTtHtHHh")

TENEMENT = sprite("""
..oo..........
..oo..........
wwwwwwwwwwwwEE
KKKKKKKKKKKKKK
RRRRRRRRRRRRrr
RYYRRbbRRYYRrr
RYYRRbbRRYYRrr
RRRRRRRRRRRRrr
RrRRRRrRRRRRrr
RbbRRYYRRbbRrr
RbbRRYYRRbbRrr
RRRRRRRRRRRRrr
RRRrRRRRRrRRrr
RYYRRYYRRbbRrr
RYYRRYYRRbbRrr
RRRRRRRRRRRRrr
RrRRRRRRRRrRrr
RbbRKhhKRYYRrr
RbbRKhhKRYYRrr
RRRRKhhKRRRRrr
""")
TOWER = recolored(TENEMENT, {"R": "T", "r": "H"})
HOUSE = sprite("""
.....BBb.oo.
...BBBBBbbo.
.BBBBBBBBBbb
KKKKKKKKKKKK
.OOOOOOOOOo.
.OYYOOObbOo.
.OYYOOObbOo.
.OOOOOOOOOo.
.OOOOhhOOOo.
.OOOOhhOOOo.
""")

MOUNTAIN = sprite("""
...................II.....................
..................IPPp....................
.................IPPPpp...................
................IPPPPppp..................
...............IPPPPPpppp.................
...............IPPPPPPppp.......I.........
..............IPPpPPPPpppp.....IPp........
.............IPPPppPPPPpppp...IPPpp.......
........I...IPPPPPpPPPPppppp.IPPPppp......
.......IPp.IPPPPPPPPPPppppppKPPPPpppp.....
......IPPppKPPPPPPPPPPpppbpppKPPPPppp.....
.....IPPPpppKPPPPPPPPPPppbbpppKPPPpppp....
....IPPPPPpppKPPPPPPPPPPppbppppKPPppppp...
....IPPpPPpppKPPPPKKKKKPppppppppKPPpppp...
...IPPPppPPpppKPPKKKKKKKpppppppppPPppbpp..
..IPPPPPPPPppppPKKKKKKKKKpppppppppPPpbbp..
..IPPPPPPPPPpppPKKYKKKYKKppppbppppPPppppp.
.IPPPPPPPPPPpppPKKKKKKKKKppppbbppppPppppp.
IPPPPpPPPPPPPpppKKKKKKKKKppppppppppppppppp
PPPPppppPPPpppppKKKKKKKKKppppppppppppppppp
""")
CRYSTALS = sprite("""
....W....
...WCM...
...WCM...
W..WCM..C
WC.WCM.CM
WCKCCMKCM
.CMKCKCMm
.CMKMKMm.
""")

LIGHTHOUSE = sprite("""
....R....
..RRRRr..
.RRRRRrr.
..KKKKK..
..YWYYy..
..YYYYy..
eeeeeeeee
..WWWWw..
..WWbWw..
..RRRRr..
..RRRRr..
.RRRRRrr.
.WWWWWww.
.WWWbWww.
.WWWWWww.
.RRRRRrr.
RRRRRRRrr
RRRRRRRrr
WWWhhhWww
WWWhhhWww
""")
PALM = sprite("""
..GGG...GGG..
.GLLGG.GLLGG.
GG..gGGGg..GG
g..GGGhGGG..g
..GGg.hHgGG..
..Gg..H..gG..
......HH.....
.......H.....
.......HH....
.......HH....
......HHh....
""")
PIER = sprite("""
H.....H.....H.....H.
TTTtTTTtTTTtTTTtTTTt
HHHhHHHhHHHhHHHhHHHh
.h.....h.....h....h.
.h.....h.....h....h.
""")

MANSION = sprite("""
...................Y....................
...................i....................
..................iip...................
...i.............iiipp..............i...
..iip...........iiiippp............iip..
..iip..........iiiiipppp...........iip..
.iiipp........KKKKKKKKKKK.........iiipp.
iiiippp........wwwwwwwEE.........iiiippp
KKKKKKK........wwKKKKwEE.........KKKKKKK
.wwwwE.........wKYFFYKEE..........wwwwE.
.wYYwE.iiiiiiiKwKFKKFKEEKiiiiiiip.wYYwE.
.wYYwEKiiiiiiiKwKFKKFKEEKiiiiippPKwYYwE.
.wwwwEKpppppppKwKYFFYKEEKppppppppKwwwwE.
.wwwwEKKKKKKKKKwwKKKKwEEKKKKKKKKKKwwwwE.
.wwwwEKEEEEEEEKwwwwwwwEEKEEEEEEEEKwwwwE.
.wNNwEKEYYENNEKKKKKKKKKKKEYYEEYYEKwYYwE.
.wNNwEKEYYENNEKYRYRYRYRYKEYYEEYYEKwYYwE.
.wwwwEKEEEEEEEKRRRRRRRRRKEEEEEEEEKwwwwE.
.wwwwEKEEEEEEEKKKKKKKKKKKEEEEEEEEKwwwwE.
.wYYwEKENNEYYEKwKrrKrrKEKEYYEENNEKwNNwE.
.wYYwEKENNEYYEKwKrrKrrKEKEYYEENNEKwNNwE.
.wwwwEKEEEEEEEKwKrYKYrKEKEEEEEEEEKwwwwE.
.EEEEeKeeeeeeeKEKrrKrrKeKeeeeeeeeKEEEEe.
""")
DEAD_TREE = sprite("""
e...e..e
.e..e.e.
..eee.e.
...eee..
...ee...
...ee...
..eeee..
""")
MOON = sprite("""
..FFF...
.FFY....
FFY.....
FFY.....
FFY.....
FFFY...Y
.FFFYYY.
..YYYY..
""")
BOAT = sprite("""
....W....
....WW...
...WWWW..
..WWWWWw.
....h....
RRRRRRRRr
.RRRRRRr.
""")
