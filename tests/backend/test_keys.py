import pytest
from pyglet.window import key

from arcade_suite.backend.keys import PLACES, KeyLabels, is_key, key_name


def test_every_symbol_has_a_name_that_the_settings_accept():
    for symbol in (*key._key_names, *map(ord, PLACES), key.user_key(200)):
        assert is_key(key_name(symbol))


def test_no_system_gives_two_places_one_code():
    for codes in zip(*PLACES.values(), strict=True):
        assert len(set(codes)) == len(PLACES)


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        (("z", "Z"), "Z"),
        (("&", "1"), "1"),
        (("i", "İ"), "İ"),
        (("ı", "I"), "I"),
        (("ß", "?"), "ß"),
        (("ц", "Ц"), "Ц"),
        (("", ""), "Q"),
    ],
)
def test_a_label_is_what_is_printed_on_the_key(typed, label):
    layout = KeyLabels()
    layout.typed = {"q": typed}
    assert layout.label("q") == label
