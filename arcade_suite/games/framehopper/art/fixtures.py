"""What stands in every world: checkpoints, the shop's door and the exit."""

from arcade_suite.games.framehopper.art.kit import Animation, sprite, stack, strip

_POST = sprite("""
YY
yy
Ww
Ww
Ww
Ww
Ww
Ww
Ww
Ww
Ww
Ww
Ww
Ee
""")
_FOOT = sprite("""
..EEEe..
EEe..Eee
""")

# A clapperboard on a stand: it gapes until the hero passes, then snaps shut and shows a tick.
_OPEN, _SHUT, _SHUT_LIT = strip("""
..........WWNN  ..............  ..............
......WWNNWWNN  ..............  ..............
..WWNNWWNN....  ..............  ..............
NNWWNN........  YYNNYYNNYYNNYY  WWNNWWNNWWNNWW
NN............  YNNYYNNYYNNYYN  WNNWWNNWWNNWWN
EK............  KKKKKKKKKKKKKK  KKKKKKKKKKKKKK
NNWWNNWWNNWWNN  YNNYYNNYYNNYYN  WNNWWNNWWNNWWN
WNNWWNNWWNNWWN  YYNNYYNNYYNNYY  WWNNWWNNWWNNWW
KKKKKKKKKKKKKK  KKKKKKKKKKKKKK  KKKKKKKKKKKKKK
eeeeeeeeeeeeee  gggggggggggWgg  gggggggggggLgg
eWWWWWeWWWWWWe  ggggggggggWWgg  ggggggggggLLgg
eeeeeeeeeeeeee  gggWggggWWWggg  gggLggggLLLggg
eWWWeWWWWeWWWe  gggWWggWWWgggg  gggLLggLLLgggg
eeeeeeeeeeeeee  ggggWWWWWggggg  ggggLLLLLggggg
NNNNNNNNNNNNNN  dddddWWWdddddd  dddddLLLdddddd
""")
CHECKPOINT = stack((_POST, 0, 0), (_FOOT, 0, 0), (_OPEN, 0, -13))
CHECKPOINT_REACHED = Animation(
    [stack((_POST, 0, 0), (_FOOT, 0, 0), (board, 0, -13)) for board in (_SHUT, _SHUT_LIT)], 16
)

SHOP_DOOR = sprite("""
......wwwwww......
...wwwEEKEEEwww...
..wEKEEEKEEEKEEw..
.wEEEKKKKKKKKEEEe.
.wEEKHHhHHHhHKEEe.
wKKKHHHhHHHhHHKKKe
wEEKHHHhHHLGHHKEEe
wEEKHHHhHOGLHHKEEe
wEEKHHHKOOOKHHKEEe
KKKKHHKOYOoKHHKKKK
wEEKHHKOOoKhHHKEEe
wEEKHKOoKKHhHHKEEe
wEEKHKKKHHHhHHKEEe
KKKKeeehHHHhHHKKKK
wEEKHHHhHHHhYYKEEe
wEEKHHHhHHHhyyKEEe
wEEKHHHhHHHhHHKEEe
KKKKHHHhHHHhHHKKKK
wEEKeeehHHHhHHKEEe
wEEKHHHhHHHhHHKEEe
wEEKHHHhHHHhHHKEEe
eeeKhhhjhhhjhhKeee
""")

_GATE = """
..YYYYYYYYYYYYYYYYYYYYYYYY..
.YRRRRRRRRRRRRRRRRRRRRRRRRy.
Y1RRWWWWRWWRWWRWWRWWWWWWRR1y
YRRRWWRRRWWRWWRWWRRRWWRRRRRy
Y2RRWWWRRRWWWRRWWRRRWWRRRR2y
YRRRWWRRRWWRWWRWWRRRWWRRRRRy
Y1RRWWWWRWWRWWRWWRRRWWRRRR1y
.yrrrrrrrrrrrrrrrrrrrrrrrry.
..yyyyyyyyyyyyyyyyyyyyyyyy..
.KKKKKKKKKKKKKKKKKKKKKKKKKK.
.eeeeKRRrRRrRRRRrRRrRRKeeee.
.e11eKRRrRRrRRRRrRRrRRKe11e.
.e11eKRRrRRrRKKRrRRrRRKe11e.
.eeeeKRRrRRrKbbKrRRrRRKeeee.
.NNNNKRRrRRKbbbbKRRrRRKNNNN.
.e22eKRRrRRKbbbbKRRrRRKe22e.
.e22eKRRrRKbb1bbbKRrRRKe22e.
.eeeeKRRrRKbbbbbbKRrRRKeeee.
.NNNNKRrRKbbbbbbbbKRrRKNNNN.
.e11eKRrRKbbbbbb2bKRrRKe11e.
.e11eKRrKbbbbbbbbbbKrRKe11e.
.eeeeKYYKbbbbbbbbbbKYYKeeee.
.NNNNKyyKb2bbbbbbbbKyyKNNNN.
.e22eKRrKbbbbbbbbbbKrRKe22e.
.e22eKRrKbbbbb1bbbbKrRKe22e.
.eeeeKRrKbbbbbbbbbbKrRKeeee.
.NNNNKRrRKbbbbbbbbKRrRKNNNN.
.e11eKRrRKbbbbbbbbKRrRKe11e.
.e11eKRrRKbbbbbbbbKRrRKe11e.
.eeeeKRrRKBbBbBbBbKRrRKeeee.
.NNNNKRrRKbBbBbBbBKRrRKNNNN.
.e22eKRrRKBBBBBBBBKRrRKe22e.
.e22eKRrRKBBBBBBBBKRrRKe22e.
KKKKKKrrrKRRRRRRRRKrrrKKKKKK
YYYYYyKKKRRRRRRRRRRKKKYYYYYy
yyyyyyKRRRRRRRRRRRRRRKyyyyyy
"""
EXIT = Animation([sprite(_GATE, dict(zip("12", lamps, strict=True))) for lamps in ("Fy", "yF")], 10)
"""A stage door between two strips of film, whose sprocket holes are lamps that chase."""
