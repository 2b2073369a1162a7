"""Lost reels, the medals for a fast time and the arrow that hints at a secret."""

from arcade_suite.games.framehopper.art.kit import Animation, centered, sprite, stack, strip, tile

_UPRIGHT, _TURNED = strip("""
....WWWWWW....  ....WWWWWW....
..WWPPPPPPWW..  ..WWPPPPPPWW..
.WWPPPKKPPPWw.  .WWPKKPPKKPWw.
.WPPPPKKPPPPw.  .WPPKKPPKKPPw.
WPKKPPPPPPKKPw  WPPPPPPPPPPPPw
WPKKPPWWPPKKPw  WPPPPPWWPPPPPw
WPPPPWYYwPPPPw  WPKKPWYYwPKKPw
WPPPPWYywPPPPw  WPKKPWYywPKKPw
WPKKPPwwPPKKpw  WPPPPPwwPPPPpw
WPKKPPPPPPKKpE  WPPPPPPPPPPPpE
.WPPPPKKPPPpE.  .WPPKKPPKKPpE.
.wwPPPKKPppEE.  .wwPKKPPKKpEE.
..wwPPppppEE..  ..wwPPppppEE..
....wwwEEE....  ....wwwEEE....
""")
_GLINT = centered(tile("..Y.. .YWY. YWWWY .YWY. ..Y.."))
_FLARE = centered(tile("...W... ...W... ..YWY.. WWWWWWW ..YWY.. ...W... ...W..."))
REEL = Animation(
    (
        stack((_UPRIGHT, 0, 0), (_GLINT, -5, -12)),
        stack((_TURNED, 0, 0), (_FLARE, -5, -12)),
        _UPRIGHT,
        stack((_TURNED, 0, 0), (_GLINT, 5, -3)),
    ),
    9,
)

SMALL_REEL, NO_REEL = map(
    centered,
    strip("""
    .WWWWW.  .EEEEE.
    WPPKPPw  EeeKeeE
    WPPPPPw  EeeeeeE
    WKPYPKw  EKeEeKE
    WPPPPPw  EeeeeeE
    WPPKPpw  EeeKeeE
    .wwwww.  .EEEEE.
    """),
)

# A disc, a diamond and a star.
MEDALS = tuple(
    map(
        centered,
        strip("""
        BB...Bb  BB...Bb  RR...Rr
        .BB.Bb.  .BB.Bb.  .RR.Rr.
        ..BBb..  ..BWb..  ..RYr..
        ..sss..  ..WWw..  ..YWY..
        .sSHHH.  .WWWww.  YYYWYYy
        sSHHHHh  WWWEwwE  .YYYYy.
        sHHjHHh  .wwwEE.  ..YYy..
        .HHHHh.  ..wEE..  .YYyYy.
        ..hhh..  ...E...  .Yy.yy.
        """),
    )
)

HINT = centered(
    sprite("""
    .....W...
    .....WP..
    WWWWWWPP.
    WPPPPPPPP
    pppppPPp.
    .....Pp..
    .....p...
    """)
)
