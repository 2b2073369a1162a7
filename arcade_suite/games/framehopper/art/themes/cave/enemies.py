"""What lives in the cave, and what the miners left running."""

from arcade_suite.games.framehopper.art.kit import (
    Animation,
    centered,
    columns,
    shape,
    sprite,
    stack,
    still,
    strip,
    turns,
)
from arcade_suite.games.framehopper.art.skin import Skin
from arcade_suite.graphics.pictures import PixelArt

WICKET = Skin(
    "Wicket",
    Animation(
        strip("""
        .....wwww.....  ..............
        ....w....w....  .....wwww.....
        ...RRIIRRRr...  ....w....w....
        .RRIIRRRRRRrr.  ...RRIIRRRr...
        .KKKKKKKKKKKK.  .RRIIRRRRRRrr.
        .wOOOYOOOYOOE.  .KKKKKKKKKKKK.
        .wOYKKYYYYKKE.  .wOOYOOOYOOOE.
        .wYYFWKYYKWYE.  .wOYKKYYYYKKE.
        .wYFFWKFFKWYE.  .wYYFWKYYKWYE.
        .wYFFFFFFFFYE.  .wYFFWKFFKWYE.
        .wOYFFKKKFYOE.  .wOYFFFFFFYOE.
        .KKKKKKKKKKKK.  .wOYYFKKKYYOE.
        .RRIIRRRRRRrr.  .KKKKKKKKKKKK.
        ..KwK....KwK..  .RRIIRRRRRRrr.
        .www......www.  ....www.www...
        """)
    ),
)

_PERCH, _TWITCH, _CROUCH, _SPRING = strip("""
..........FF...FF.  .........FF...FF..  ..................  .......FFF..FFF...
............F.F...  ...........F..F...  ..................  ..........F....F..
............F.F...  ............F.F...  ..................  ..........LLLLLL..
...LL......LLLLL..  ...LL......LLLLL..  .......FFFF.FFFF..  .........LKKLLKKL.
..LGGL....LKKLLKK.  ..LGGL....LKKLLKK.  ..LL.......F....F.  .........LWWKLWWK.
..LKGGL...LWWKLWK.  ..LKGGL...LWWKLWK.  .LGGL......LLLLL..  ......GGKLWRKLWRK.
.LG.KGGLGKLWRKLRK.  .LG.KGGLGKLWRKLRK.  .LKGGL....LKKKLKK.  ....GGLGKLLLLLLLL.
.LKGGKGGKKLLLLLLL.  .LKGGKGGKKLLLLLLL.  LG.KGGLGGKLWRKLRK.  ...GLGGGGKGKKKKG..
.LKGLGKKGKGLKKKKL.  .LKGLGKKGKGLLKKLL.  LKGGKGGKGKLLLLLLL.  ..GgGGKKFFKGGGG...
LGKgFFFFFFKGGGGG..  LGKgFFFFFFKGGGGG..  LKGLGKKGGKGKWKWKL.  ..gKLLGKFK.L..L...
L...TTTTTK.K..K...  L...TTTTTK.K..K...  LKgFFFFFFFKGGGGG..  ..LLGGK.....L..L..
L......L...L..L...  L......L...L..L...  L..TTTTTT..L..L...  .LG.L.............
LLL....LL..LL.LL..  LLL....LL..LL.LL..  LLL...LL..LL..LL..  LG.LG.............
""")
CRICKLE = Skin(
    "Crickle", Animation((_PERCH, _TWITCH), 12), warning=still(_CROUCH), attack=still(_SPRING)
)

PIPSQUEAK = Skin(
    "Pipsqueak",
    Animation(
        strip("""
        II.....T......T.....II  .......T......T.......
        IiII...TT....TT...IIiI  .......TT....TT.......
        IiiiI..TIT..TIT..IiiiI  .......TIT..TIT.......
        IiiiiI.TTTTTTTT.IiiiiI  .......TTTTTTTT.......
        IiIiiiKTKKTTTKKKiiiIiI  .......TKKTTTKK.......
        Ii.IiiKTWWKTKWWKiiI.iI  ....IIKTWWKTKWWKII....
        I...IiKTWKKTKKWKiI...I  ..IIiiKTWKKTKKWKiiII..
        .....IKTTTTiTTTKI.....  .IiiiiKTTTTiTTTKiiiiI.
        .......tTKKKKKt.......  IiiIiiKtTKKKKKtKiiIiiI
        .......ttKWKWKt.......  IiI.IiKttKWKWKtKiI.IiI
        ........tttttt........  Ii...I..tttttt..I...iI
        .........H..H.........  I........H..H........I
        """),
        6,
    ),
)

_CART = sprite("""
WwwwwwwwwwwwwwwwwE
KKKKKKKKKKKKKKKKKK
.OYOOOOOOOOOOOOYo.
.OOOOOOOOOOOOOOoo.
.OOOOOOOOOOOOOOoo.
..OOOOOOOOOOOOoo..
..oYooooooooooYo..
""")
_ORE = sprite("""
......CW...II...
..MM.CCAA.IWIi..
.MWMmCAABKIIii.Y
MMMmmKAABKIiiKYy
""")
_SLY, _WILD, _SPENT = map(
    shape,
    columns("""
    KKKK.KKKK  KK.....KK  .........
    KWWK.KWWK  WWKK.KKWW  K..K.K..K
    .WKK..WKK  WWRK.WWRK  .KK...KK.
    .........  .KKKKKKK.  .........
    ...KKKK..  .KWKWKWK.  ....KK...
    """),
)
_WHEELS = strip(".ww. .ww.\nwKEw wEKw\nwEKe wKEe\n.ee. .ee.")


def _cart(face: PixelArt, turn: int, jolt: int = 0) -> PixelArt:
    wheel = _WHEELS[turn]
    return stack(
        (_ORE, 0, -11 - jolt), (_CART, 0, -3), (face, 2, -3), (wheel, -6, 0), (wheel, 6, 1)
    )


RATTLER = Skin(
    "Rattler",
    still(_cart(_SLY, 0)),
    warning=Animation((_cart(_WILD, 0, 3), _cart(_WILD, 1)), 3),
    attack=Animation((_cart(_WILD, 0, 1), _cart(_WILD, 1)), 4),
    resting=still(_cart(_SPENT, 0)),
)

_WATCH, _SHUFFLE, _AIM, _HURL = strip("""
................  ................  .RI.............  ................
....AAAAAA......  ................  RRRr.AAAAAA.....  ......AAAAAA....
..AACCAAAAAB....  ...AAAAAAA......  .rrKACCAAAAAB...  .YAAAACCAAAAAB..
.AAABAAAAAAAB...  .AAACCAAAAAB....  .SSKBAAAAAAAAB..  .Yy..BAAAAAAAAB.
.YK.BBBBBBBBBB..  YAAABAAAAAAAB...  .SSKBBBBBBBBBB..  .....BBBBBBBBBB.
YYy.SWWWSSWWW...  Yy..BBBBBBBBBB..  .PPKSWWWSSWWW...  .....SWWWSSWWW..
.y.SSSKWSSKWS...  ...SSWWWSSWWW...  .PPKSSKWSSKWS...  ....SSSKWSSKWS..
...sWSSSIIISS...  ...sWSKWIIIKW...  .PPKWSSSIIISS...  ....sWSSSIIISS..
....WWWKIIiKW...  ....WWWKIIiKW...  ..PKWWWKIIiKW...  .....WWWKIIiKW..
...KWWWWKKKWW...  ...KWWWWKKKWW...  ..PKWWWWKKKWW...  ....KWWWKrrKWKSS
..PPKWWWWWWWWP..  ..PPKWWWWWWWWP..  ...PKWWWWWWWWP..  ...PPKWWWKKWKPSS
..PPKwWWWWWwKP..  ..PPKwWWWWWwKP..  ...PKwWWWWWwKP..  ...PPPKWWWWwKP..
..SSKKwWWWwKKS..  ..SSKKwWWWwKKS..  ...PPKwWWWwKKS..  ...pPPPKwWwK....
...KppKwWwKp....  ...KppKwWwKp....  ...pppKwWwKp....  ...ppppPKwKp....
....pppKwKpp....  ....pppKwKpp....  ....pppKwKpp....  ....pppppKpp....
....HHHH.HHHH...  ....HHHH.HHHH...  ....HHHH.HHHH...  ..HHHH....HHHH..
""")
KNOCKER = Skin(
    "Knocker", Animation((_WATCH, _SHUFFLE), 16), warning=still(_AIM), attack=still(_HURL)
)

GILLY = Skin(
    "Gilly",
    Animation(
        strip("""
        .........i..i.......  ........i...i.......
        .......i.ii.ii......  .........ii.ii......
        W......iiKIIIIIII...  ......iiiKIIIIIII...
        WW......KIWWIIIIIII.  ........KIWWIIIIIII.
        WIW...iiKIIKKIIIKKI.  ......iiKIIKKIIIKKI.
        .WIIWWWKKIIIWKIIKWII  ...WWWWKKIIIWKIIKWII
        .WIIIIIIKIIIKKIIKKII  .WWIIIIIKIIIKKIIKKII
        ..WIIIIiiKIIIIIIIIII  WIIIIIIiiKIIIIIIIIII
        ...WIIIIKKIIKKKKKKI.  WIIWWIIIKKIIKWKKWKI.
        .....FFFFFKFFFFFFF..  WWW..FFFFFKFFKKKKF..
        .....II..II.........  W.....II..II........
        """),
        10,
    ),
)

GEODE = Skin(
    "Geode",
    Animation(
        turns(
            sprite("""
            ....wwwwww....
            ..wwWWwwKKKK..
            .wWWwwwKWIPPK.
            .wWwwwwKIWIPK.
            wwwwwwwwKPPKEE
            wKKKwwwwwKKKEE
            wwWKKKwKKKWEEE
            wwWWYKwKYWWEEe
            wwwWWwwwWWEEEe
            EwwwwwwwEEEEee
            .EwKKKKKKKEEe.
            .EEKWKWKWKEee.
            ..EEEEEEeeee..
            ....eeeeee....
            """)
        ),
        5,
    ),
)

_TAIL, _COIL = (
    sprite("..IIi.. .IWIii. IIIIiii IIIIiii iIIiiir .iiiir. ..rrr.."),
    sprite("""
    ...IIIIi...
    .IIWWIIiii.
    .IWIIIIiii.
    IIIIIIIiiii
    IIIIIIIiiii
    IIIIIIIiiii
    IIIIIIiiiir
    iIIIIiiiiir
    .iiiiiiiir.
    .riiiiirrr.
    ...rrrrr...
    """),
)
_AWAKE, _ASLEEP = strip("""
......YYYYYY.......  ......YYYYYY.......
....YYFFYYYYYy.....  ....YYFFYYYYYy.....
...YFFYYYYYYYyy....  ...YFFYYYYYYYyy....
..YYYYYYYYYYYyyy...  ..YYYYYYYYYYYyyy...
.yyyyyyyyyyyyyyyyyy  .yyyyyyyyyyyyyyyyyy
.KKKKKKKKKKKKKKKKK.  .KKKKKKKKKKKKKKKKK.
.IIIKKKKIIIIIKKKI..  .IIIIIIIIIIIIIIII..
IIWIKWWKKKIKKKWKII.  IIWIIIIIIIIIIIIIII.
IWIIKWWWRKIKWRWKII.  IWIIKIIIIKIKIIIKII.
IIIIIKWWWKIKWWKIIII  IIIIIKKKKIIIKKKIIII
IIIIIIKKKIIIKKIIIII  IIIIIIIIIIIIIIIIIII
IIIIIIIIIIIIIIIIIII  IIIIIIIIIIIIIIIIIII
IIIKKIIIIIIIIIIIIII  IIIIIIIIIIIIIIIIIII
IIIKWKKKKKKKKKKKKKI  IIIIIIIIIIIIIIIIIII
iIIKWWKWWKWWKWWKWK.  iIIIIIIIIIIIIIIIIIi
iIIIKrrrrrrrrrrrK..  iIIIIIIIIKKKIIIIIi.
.iIIKrRRRrrrrrrK...  .iIIIIIIKrrrKIIIii.
.iiIIKWKWWKWWKWKi..  .iiIIIIIIKKKIIiii..
..iiiIKKKKKKKKKii..  ..iiiIIIIIIIiiiii..
...riiiiiiiiiiir...  ...riiiiiiiiiiir...
.....rrrrrrrrr.....  .....rrrrrrrrr.....
""")
_DRILLS = strip("""
yWw........  ywe........
yWeWW......  yeWWw......
yeWWweW....  yWWweWW....
yWwweWWweW.  yWweWWweWW.
ywweWwweWwe  yweWwweWweW
yEeEEEeEE..  yeEEEeEEe..
yeEEEeE....  yEEEeEE....
yEEe.......  yEeE.......
""")


def _worm(head: PixelArt, beat: int) -> PixelArt:
    """Its coils hump up in turn, and the drill on its nose spins."""
    return stack(
        (_TAIL, -23, -4 * beat),
        (_COIL, -17, 4 * beat - 4),
        (_COIL, -10, -3 * beat),
        (head, 0, beat - 1),
        (_DRILLS[beat], 14, beat - 8),
    )


_BORING = [_worm(_AWAKE, beat) for beat in (0, 1)]
GRINDWORM = Skin(
    "Grindworm",
    Animation(_BORING, 6),
    warning=Animation(_BORING, 3),
    resting=still(_worm(_ASLEEP, 1)),
)

RUBY = Animation(
    turns(centered(sprite("....... .IWIRr. IWIRRRr RRRRrrr .RRRrr. ..RRr.. ...r..."))), 5
)
