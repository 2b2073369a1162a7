"""The cartridge's colours, a letter each. A capital is a colour and its small letter the shade."""

PALETTE = {
    "K": "#000000",
    "N": "#28283c",  # night
    "W": "#fcfcfc",
    "w": "#c4ccdc",
    "E": "#8c94a8",  # grey
    "e": "#545870",
    "S": "#fcd0a8",  # skin
    "s": "#e8986c",
    "F": "#fcf0c8",  # cream
    "T": "#ecbc78",  # tan
    "t": "#d09858",
    "H": "#b87838",  # wood and hair
    "h": "#844c20",
    "j": "#4c2810",
    "R": "#ec3828",
    "r": "#a41424",
    "O": "#fc8c1c",
    "o": "#d05410",
    "Y": "#fce43c",
    "y": "#e4a410",
    "L": "#b0ec48",  # lime
    "G": "#50c430",
    "g": "#18882c",
    "d": "#0c5028",  # deepest green
    "M": "#38d8b8",  # mint
    "m": "#108c84",
    "C": "#b0e8fc",  # ice
    "A": "#5cb8fc",  # azure
    "B": "#2c70ec",
    "b": "#1c3498",
    "P": "#ac5ce8",
    "p": "#682ca4",
    "I": "#fc98bc",  # pink
    "i": "#dc3c84",
}

BLACK, NIGHT, WHITE, CREAM, GREY, SLATE = (PALETTE[letter] for letter in "KNWFEe")
RED, ORANGE, YELLOW, LIME, ICE, NAVY = (PALETTE[letter] for letter in "ROYLCb")
