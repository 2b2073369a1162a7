"""Reads and writes the files of the Tiled map editor. It knows no game.

XML is first turned into the shape that Tiled's JSON has, a *document*, so one reader serves both
and every way of saving a map gives the same `Map`. A bad file only ever raises `SuiteError`.
"""
