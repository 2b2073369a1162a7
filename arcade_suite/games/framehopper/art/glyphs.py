"""The letters of the pixel font, seven pixels to the line. A key lists its grid's glyphs."""

GLYPHS = {
    "ABCDEFGHIJ": """
    .WWWW.  WWWWW.  .WWWW.  WWWWW.  WWWWWW  WWWWWW  .WWWW.  WW..WW  WWWW  ..WWWW
    WW..WW  WW..WW  WW..WW  WW..WW  WW....  WW....  WW..WW  WW..WW  .WW.  ....WW
    WW..WW  WW..WW  WW....  WW..WW  WW....  WW....  WW....  WW..WW  .WW.  ....WW
    WWWWWW  WWWWW.  WW....  WW..WW  WWWWW.  WWWWW.  WW.WWW  WWWWWW  .WW.  ....WW
    WW..WW  WW..WW  WW....  WW..WW  WW....  WW....  WW..WW  WW..WW  .WW.  WW..WW
    WW..WW  WW..WW  WW..WW  WW..WW  WW....  WW....  WW..WW  WW..WW  .WW.  WW..WW
    WW..WW  WWWWW.  .WWWW.  WWWWW.  WWWWWW  WW....  .WWWWW  WW..WW  WWWW  .WWWW.
    """,
    "KLMNOPQRST": """
    WW..WW  WW....  WW...WW  WW..WW  .WWWW.  WWWWW.  .WWWW.  WWWWW.  .WWWW.  WWWWWW
    WW..WW  WW....  WWW.WWW  WWW.WW  WW..WW  WW..WW  WW..WW  WW..WW  WW..WW  ..WW..
    WW.WW.  WW....  WWWWWWW  WWWWWW  WW..WW  WW..WW  WW..WW  WW..WW  WWW...  ..WW..
    WWWW..  WW....  WW.W.WW  WW.WWW  WW..WW  WW..WW  WW..WW  WWWWW.  .WWWW.  ..WW..
    WW.WW.  WW....  WW...WW  WW..WW  WW..WW  WWWWW.  WW.WWW  WW.WW.  ...WWW  ..WW..
    WW..WW  WW....  WW...WW  WW..WW  WW..WW  WW....  WW.WW.  WW..WW  WW..WW  ..WW..
    WW..WW  WWWWWW  WW...WW  WW..WW  .WWWW.  WW....  .WW.WW  WW..WW  .WWWW.  ..WW..
    """,
    "UVWXYZ?&%@": """
    WW..WW  WW..WW  WW...WW  WW..WW  WW..WW  WWWWWW  .WWWW.  .WWW...  WW...W  .WWWWW.
    WW..WW  WW..WW  WW...WW  WW..WW  WW..WW  ....WW  WW..WW  WW.WW..  WW..WW  W.....W
    WW..WW  WW..WW  WW...WW  .WWWW.  WW..WW  ...WW.  ....WW  .WWW...  ...WW.  W.WWW.W
    WW..WW  WW..WW  WW.W.WW  ..WW..  .WWWW.  ..WW..  ..WWW.  WWWW.WW  ..WW..  W.W.W.W
    WW..WW  WW..WW  WWWWWWW  .WWWW.  ..WW..  .WW...  ..WW..  WW.WWW.  .WW...  W.WWWW.
    WW..WW  .WWWW.  WWW.WWW  WW..WW  ..WW..  WW....  ......  WW..WW.  WW..WW  W......
    .WWWW.  ..WW..  WW...WW  WW..WW  ..WW..  WWWWWW  ..WW..  .WWW.WW  W...WW  .WWWW..
    """,
    "abcdefghijklm": """
    .....  WW...  .....  ...WW  .....  ..WWW  .....  WW...  WW  ..WW  WW...  WW.  ........
    .....  WW...  .....  ...WW  .....  .WW..  .....  WW...  ..  ....  WW...  WW.  ........
    .WWW.  WWWW.  .WWWW  .WWWW  .WWW.  WWWW.  .WWWW  WWWW.  WW  ..WW  WW.WW  WW.  WWWWWWW.
    ...WW  WW.WW  WW...  WW.WW  WW.WW  .WW..  WW.WW  WW.WW  WW  ..WW  WWWW.  WW.  WW.WW.WW
    .WWWW  WW.WW  WW...  WW.WW  WWWWW  .WW..  WW.WW  WW.WW  WW  ..WW  WWW..  WW.  WW.WW.WW
    WW.WW  WW.WW  WW...  WW.WW  WW...  .WW..  WW.WW  WW.WW  WW  ..WW  WWWW.  WW.  WW.WW.WW
    .WWWW  WWWW.  .WWWW  .WWWW  .WWWW  .WW..  .WWWW  WW.WW  WW  ..WW  WW.WW  .WW  WW.WW.WW
    .....  .....  .....  .....  .....  .....  ...WW  .....  ..  ..WW  .....  ...  ........
    .....  .....  .....  .....  .....  .....  WWWW.  .....  ..  WWW.  .....  ...  ........
    """,
    "nopqrstuvwxyz": """
    .....  .....  .....  .....  .....  .....  .WW.  .....  .....  ........  .....  .....  .....
    .....  .....  .....  .....  .....  .....  .WW.  .....  .....  ........  .....  .....  .....
    WWWW.  .WWW.  WWWW.  .WWWW  WW.WW  .WWWW  WWWW  WW.WW  WW.WW  WW.WW.WW  WW.WW  WW.WW  WWWWW
    WW.WW  WW.WW  WW.WW  WW.WW  WWWW.  WW...  .WW.  WW.WW  WW.WW  WW.WW.WW  WW.WW  WW.WW  ..WW.
    WW.WW  WW.WW  WW.WW  WW.WW  WW...  .WWW.  .WW.  WW.WW  WW.WW  WW.WW.WW  .WWW.  WW.WW  .WW..
    WW.WW  WW.WW  WW.WW  WW.WW  WW...  ...WW  .WW.  WW.WW  .WWW.  WW.WW.WW  WW.WW  WW.WW  WW...
    WW.WW  .WWW.  WWWW.  .WWWW  WW...  WWWW.  ..WW  .WWWW  ..W..  .WW..WW.  WW.WW  .WWWW  WWWWW
    .....  .....  WW...  ...WW  .....  .....  ....  .....  .....  ........  .....  ...WW  .....
    .....  .....  WW...  ...WW  .....  .....  ....  .....  .....  ........  .....  WWWW.  .....
    """,
    "0123456789": """
    .WWWW.  ..WW..  .WWWW.  WWWWW.  ...WWW  WWWWWW  .WWWW.  WWWWWW  .WWWW.  .WWWW.
    WW..WW  .WWW..  WW..WW  ....WW  ..WWWW  WW....  WW....  ....WW  WW..WW  WW..WW
    WW..WW  ..WW..  ....WW  ....WW  .WW.WW  WWWWW.  WW....  ...WW.  WW..WW  WW..WW
    WW..WW  ..WW..  ..WWW.  .WWWW.  WW..WW  ....WW  WWWWW.  ...WW.  .WWWW.  .WWWWW
    WW..WW  ..WW..  .WW...  ....WW  WWWWWW  ....WW  WW..WW  ..WW..  WW..WW  ....WW
    WW..WW  ..WW..  WW....  ....WW  ....WW  WW..WW  WW..WW  ..WW..  WW..WW  ....WW
    .WWWW.  WWWWWW  WWWWWW  WWWWW.  ....WW  .WWWW.  .WWWW.  ..WW..  .WWWW.  .WWWW.
    """,
    " .,:;!'\"-+=/\\_": """
    ...  ..  ..  ..  ..  WW  WW  WW.WW  .....  ......  .....  ...WW  WW...  .....
    ...  ..  ..  WW  WW  WW  WW  WW.WW  .....  ..WW..  .....  ...WW  WW...  .....
    ...  ..  ..  WW  WW  WW  W.  W..W.  .....  ..WW..  WWWWW  ..WW.  .WW..  .....
    ...  ..  ..  ..  ..  WW  ..  .....  WWWWW  WWWWWW  .....  ..WW.  .WW..  .....
    ...  ..  WW  WW  WW  WW  ..  .....  .....  ..WW..  WWWWW  .WW..  ..WW.  .....
    ...  WW  WW  WW  WW  ..  ..  .....  .....  ..WW..  .....  WW...  ...WW  .....
    ...  WW  W.  ..  W.  WW  ..  .....  .....  ......  .....  WW...  ...WW  WWWWW
    """,
    "()[]<>*#~^×©": """
    .WW  WW.  WWW  WWW  ...W  W...  .....  .W.W.  ......  ..W..  .....  .WWWWW.
    WW.  .WW  WW.  .WW  ..WW  WW..  W.W.W  WWWWW  ......  .WWW.  .....  W.....W
    WW.  .WW  WW.  .WW  .WWW  WWW.  .WWW.  .W.W.  .WW..W  WW.WW  WW.WW  W..WW.W
    WW.  .WW  WW.  .WW  WWWW  WWWW  WWWWW  .W.W.  W..WW.  .....  .WWW.  W.W...W
    WW.  .WW  WW.  .WW  .WWW  WWW.  .WWW.  .W.W.  ......  .....  ..W..  W..WW.W
    WW.  .WW  WW.  .WW  ..WW  WW..  W.W.W  WWWWW  ......  .....  .WWW.  W.....W
    .WW  WW.  WWW  WWW  ...W  W...  .....  .W.W.  ......  .....  WW.WW  .WWWWW.
    """,
    "${}|`": """
    ..WW..  ..WW  WW..  WW  WW.
    .WWWWW  .WW.  .WW.  WW  .WW
    WWWW..  .WW.  .WW.  WW  ...
    .WWWW.  WW..  ..WW  WW  ...
    ..WWWW  .WW.  .WW.  WW  ...
    WWWWW.  .WW.  .WW.  WW  ...
    ..WW..  ..WW  WW..  WW  ...
    """,
    "∞": """
    ..........
    .WWW..WWW.
    W...WW...W
    W...WW...W
    W...WW...W
    .WWW..WWW.
    ..........
    """,
    "←→↑↓": """
    ...W...  ...W...  ...W...  ..WWW..
    ..WW...  ...WW..  ..WWW..  ..WWW..
    .WWWWWW  WWWWWW.  .WWWWW.  ..WWW..
    WWWWWWW  WWWWWWW  WWWWWWW  WWWWWWW
    .WWWWWW  WWWWWW.  ..WWW..  .WWWWW.
    ..WW...  ...WW..  ..WWW..  ..WWW..
    ...W...  ...W...  ..WWW..  ...W...
    """,
}
