"""What the pixel font needs beyond English, for the names of keys, levels and files."""

# ruff: noqa: RUF001

LETTERS = {
    "ıßÆŒØŁĐÞ¡¿°€": """
    ..  .WWW..  .WWWWWWW  .WWWWWWW  .WWWW.W  .WW....  .WWWWW.  WW....  WW  ..WW..  .WW.  ..WWWW
    ..  WW.WW.  WW.WW...  WW.WW...  WW..WW.  .WW....  .WW..WW  WWWWW.  ..  ......  W..W  .WW...
    WW  WW.WW.  WW.WW...  WW.WW...  WW.WWW.  .WW.W..  .WW..WW  WW..WW  WW  ..WW..  W..W  WWWWW.
    WW  WW.WW.  WWWWWWW.  WW.WWWW.  WWWWWW.  .WWW...  WWWW.WW  WW..WW  WW  .WWW..  .WW.  .WW...
    WW  WW..WW  WW.WW...  WW.WW...  WWW.WW.  WWW....  .WW..WW  WW..WW  WW  WW....  ....  WWWWW.
    WW  WW..WW  WW.WW...  WW.WW...  WW..WW.  .WW....  .WW..WW  WWWWW.  WW  WW..WW  ....  .WW...
    WW  WW.WW.  WW.WWWWW  .WWWWWWW  WWWWW..  .WWWWWW  .WWWWW.  WW....  WW  .WWWW.  ....  ..WWWW
    """,
    "´¨ˇ¸§£²ºª«½": """
    ..WW  WW..WW  WW..WW  ....  .WWWW.  ..WWW.  WWW.  .WW.  WWW.  .......  W....W..
    .WW.  WW..WW  .WWWW.  ....  WW....  .WW.WW  ..WW  W..W  .WWW  ..WW..W  W...W...
    WW..  ......  ..WW..  ....  .WWWW.  .WW...  .WW.  W..W  W..W  .WW..W.  W..W....
    ....  ......  ......  ....  WW..WW  WWWWW.  WWWW  .WW.  .WWW  WW..W..  ..W.WWW.
    ....  ......  ......  .WW.  .WWWW.  .WW...  ....  ....  ....  .WW..W.  .W....WW
    ....  ......  ......  ..WW  ....WW  .WW...  ....  WWWW  WWWW  ..WW..W  W....WW.
    ....  ......  ......  WWW.  .WWWW.  WWWWWW  ....  ....  ....  .......  ....WWWW
    """,
    "БГДЖЗИЛПУФЦ": """
    WWWWWW  WWWWWW  ..WWWW.  WW.WW.WW  .WWWW.  WW..WW  ..WWWW  WWWWWW  WW..WW  ...WW...  WW..WW.
    WW....  WW....  .WW.WW.  WW.WW.WW  WW..WW  WW..WW  .WW.WW  WW..WW  WW..WW  .WWWWWW.  WW..WW.
    WW....  WW....  .WW.WW.  .WWWWWW.  ....WW  WW.WWW  .WW.WW  WW..WW  WW..WW  WW.WW.WW  WW..WW.
    WWWWW.  WW....  .WW.WW.  ..WWWW..  ..WWW.  WWWWWW  .WW.WW  WW..WW  .WWWWW  WW.WW.WW  WW..WW.
    WW..WW  WW....  .WW.WW.  .WWWWWW.  ....WW  WWW.WW  .WW.WW  WW..WW  ....WW  WW.WW.WW  WW..WW.
    WW..WW  WW....  .WW.WW.  WW.WW.WW  WW..WW  WW..WW  .WW.WW  WW..WW  WW..WW  .WWWWWW.  WW..WW.
    WWWWW.  WW....  WWWWWWW  WW.WW.WW  .WWWW.  WW..WW  WW..WW  WW..WW  .WWWW.  ...WW...  WWWWWWW
    ......  ......  WW...WW  ........  ......  ......  ......  ......  ......  ........  .....WW
    """,
    "ЧШЩЪЫЬЭЮЯЄ": """
    WW..WW  WW.WW.WW  WW.WW.WW.  WWW....  WW....WW  WW....  .WWWW.  WW..WWW.  .WWWWW  .WWWW.
    WW..WW  WW.WW.WW  WW.WW.WW.  .WW....  WW....WW  WW....  WW..WW  WW.WW.WW  WW..WW  WW..WW
    WW..WW  WW.WW.WW  WW.WW.WW.  .WW....  WW....WW  WW....  ....WW  WW.WW.WW  WW..WW  WW....
    .WWWWW  WW.WW.WW  WW.WW.WW.  .WWWWW.  WWWW..WW  WWWWW.  ..WWWW  WWWWW.WW  .WWWWW  WWWW..
    ....WW  WW.WW.WW  WW.WW.WW.  .WW..WW  WW.WW.WW  WW..WW  ....WW  WW.WW.WW  .WW.WW  WW....
    ....WW  WW.WW.WW  WW.WW.WW.  .WW..WW  WW.WW.WW  WW..WW  WW..WW  WW.WW.WW  WW..WW  WW..WW
    ....WW  WWWWWWWW  WWWWWWWWW  .WWWWW.  WWWW..WW  WWWWW.  .WWWW.  WW..WWW.  WW..WW  .WWWW.
    ......  ........  .......WW  .......  ........  ......  ......  ........  ......  ......
    """,
    "ΔΘΛΞΣΨΩ": """
    ...W...  .WWWW.  ...W...  WWWWWW  WWWWWW  WW.WW.WW  .WWWWW.
    ..WWW..  WW..WW  ..WWW..  ......  WW....  WW.WW.WW  WW...WW
    ..WWW..  WW..WW  ..WWW..  ......  .WW...  WW.WW.WW  WW...WW
    .WW.WW.  WWWWWW  .WW.WW.  .WWWW.  ..WW..  .WWWWWW.  WW...WW
    .WW.WW.  WW..WW  .WW.WW.  ......  .WW...  ...WW...  .WW.WW.
    WW...WW  WW..WW  WW...WW  ......  WW....  ...WW...  .WW.WW.
    WWWWWWW  .WWWW.  WW...WW  WWWWWW  WWWWWW  ...WW...  WWW.WWW
    """,
}

LOOK_ALIKES = {
    "АВЕКМНОРСТХІЈЅ": "ABEKMHOPCTXIJS",
    "ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧ": "ABГEZHIKMNOПPTYФX",
    "Ð‘’‐–—−·": "Đ''-----",
    "“”„«»": '"""""',
}
"""Cyrillic, Greek and others that borrow the glyph of another character."""

MARKS_ABOVE = {
    # Grave, acute, circumflex, tilde, macron, breve, dot, diaeresis, ring, double acute and caron.
    "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c": """
    ....  ....  ......  ......  ....  ......  ..  ......  .WW.  ......  ......
    WW..  ..WW  ..WW..  .WW..W  ....  W....W  WW  WW..WW  W..W  .WW.WW  WW..WW
    .WW.  .WW.  WW..WW  W..WW.  WWWW  .WWWW.  WW  WW..WW  W..W  WW.WW.  ..WW..
    ....  ....  ......  ......  ....  ......  ..  ......  .WW.  ......  ......
    """,
}
MARKS_BELOW = {
    # Dot, comma, cedilla and ogonek.
    "\u0323\u0326\u0327\u0328": """
    ..  .WW.  ..WW  ...WW.
    WW  WW..  WWW.  ....WW
    """,
}
