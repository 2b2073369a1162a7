"""Text comes back as it was typed, in each encoding that editors save."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from arcade_suite.core.files import decode

WORDS = st.sampled_from(
    ["Café", "Dövüş", "ação", "Größe", "€5", "“x”", "Холмы", "山", "é", "hills"]
)
FILLERS = st.sampled_from(["", "\n", "#.@~" * 400, "30 right jump\r\n" * 50, '<a b="1"/>' * 99])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@given(FILLERS, WORDS, FILLERS)
def test_a_name_is_read_rightly_wherever_it_stands(encoding, before, word, after):
    text = f"{before}name: {word}\n{after}"
    assume(text.encode(encoding, "ignore").decode(encoding) == text)
    assert decode(text.encode(encoding)) == text


@given(st.binary(max_size=40))
def test_any_bytes_give_some_text(data):
    assert decode(data) != "None" or data == b"None"
