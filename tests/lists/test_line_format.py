import pytest

from game.lists.move_list import MoveList
from game.puzzle import NotationError, Puzzle


def read(text, line_format, names=()):
    return MoveList(text.encode(), Puzzle.parse("2"), names, line_format)


@pytest.mark.parametrize(
    ("text", "line_format", "names"),
    [
        ("Put 1 on B\nPut 2 on C\nPut 1 on C", "Put {disk} on {to}", ()),
        ("Title\n9:15 B<A\n9:16 C<A\n9:17 C<B", "{any} {to}<{from}", ()),
        ("(.*) AB\n(.*) AC\n(.*) BC", "(.*) {from}{to}", ()),
        ("0: La Paz\n1: Pune\n0: Pune", "{disk}: {to}", ("Oslo", "La Paz", "Pune")),
    ],
)
def test_a_format_is_literal_text_with_fields(text, line_format, names):
    assert ["".join(move) for _, move, _ in read(text, line_format, names)] == ["AB", "AC", "BC"]


@pytest.mark.parametrize(
    ("line_format", "cause"),
    [
        ("{to}", "needs"),
        ("{from} {too}", "no field"),
        ("{from} {to} {to}", "twice"),
        ("{from}/{to}", "No line matches"),
        ("{from} -> {to}", "Line 2, .* does not match"),
    ],
)
def test_a_format_that_does_not_serve_is_refused(line_format, cause):
    with pytest.raises(NotationError, match=cause):
        read("A -> B\nA to C\nB -> C", line_format)
