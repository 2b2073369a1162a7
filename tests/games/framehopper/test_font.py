"""The pixel font, with whatever a player may call a key or a level."""

# ruff: noqa: RUF001

import random
import string
import unicodedata

import pytest

from arcade_suite.games.framehopper.art import font
from arcade_suite.games.framehopper.art.kit import stack


def look(text):
    art = stack(*font.typeset(text))
    return art.anchor, art.image.size, art.image.tobytes()


@pytest.mark.parametrize(
    "keys",
    ["QWERTYUIOP[]ASDFGHJKL;'`\\-=,./", ")^$Ù*<;:!²", "ßÜ+ÖÄ#´", "ĞIİÜŞÖÇ", "Ú§Ů¨", "ºª«Ç~½£ˇ¸"],
    ids=["us", "french", "german", "turkish", "czech", "others"],
)
def test_no_two_keys_of_a_layout_look_alike(keys):
    labels = list(keys)
    assert [font.printable(label) for label in labels] == labels
    assert len(set(map(look, labels))) == len(labels)


@pytest.mark.parametrize(
    "alphabet",
    [
        string.ascii_letters + string.punctuation,
        "AÁÀÂÃÄÅĀĂĄÆCÇĆČDĐEÉÈÊËĘĚGĞIÍÎÏİLŁNÑŇOÓÔÕÖŐØŒSŞŠȘUÚÙÛÜŮŰZŹŻŽÞß",
        "aáàâãäåcçeéèêëgğiıíîïnñoóôõösşuúùü",
        "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЇ",
        "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΏ",
    ],
    ids=["ascii", "latin capitals", "latin small", "cyrillic", "greek"],
)
def test_each_letter_has_a_shape_of_its_own_that_keeps_out_of_the_next_line(alphabet):
    assert font.printable(alphabet) == alphabet
    assert len(set(map(look, alphabet))) == len(alphabet)
    for letter in alphabet:
        art = font.glyph(letter)
        _, top, _, bottom = art.image.getbbox()
        assert top - art.anchor[1] >= font.HEIGHT - font.LINE - 1
        assert bottom - art.anchor[1] < font.LINE


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (unicodedata.normalize("NFD", "Forêt"), "Forêt"),
        ("Лес", "ЛЕС"),
        ("Wait…\tgo\u200b", "Wait... go"),
        ("森 2", "? 2"),
    ],
)
def test_what_is_typed_becomes_what_the_font_has(typed, shown):
    assert font.printable(typed) == shown


def test_a_curly_apostrophe_is_an_apostrophe():
    assert look("Cal’s") == look("Cal's")


def test_any_text_can_be_set_and_keeps_within_its_limit():
    dice = random.Random(0)
    for _ in range(300):
        ends = dice.choices((0x250, 0x530, 0x2200, 0x10000), k=30)
        text = "".join(chr(dice.randrange(end)) for end in ends)
        for line in (font.shorten(text, 60), *font.wrap(text, 60)):
            assert font.width(line) <= 60
            assert all(x < 60 for _, x, _ in font.typeset(line))
