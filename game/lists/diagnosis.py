"""Name the classic bug behind a list, by running each buggy program and comparing what it prints.

Every suspect is this program with one thing wrong:

    def hanoi(n, source, target, spare):
        if n > 0:
            hanoi(n - 1, source, spare, target)
            print(n, source, target)
            hanoi(n - 1, spare, target, source)
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import permutations, product
from typing import NamedTuple

from game.lists.move_list import MoveList
from game.puzzle import Puzzle
from game.solver.textbook.methods import classic_tower


class Bug(NamedTuple):
    """A bug has a kind, for a script to read, and an explanation, for the programmer."""

    kind: str
    explanation: str


class _Call(NamedTuple):
    """A recursive call passes its caller's three pegs on: each field names the one that it is given."""

    source: str
    target: str
    spare: str

    def __str__(self) -> str:
        return f"(from={self.source}, to={self.target}, via={self.spare})"


_RIGHT_FIRST_CALL = _Call(source="source", target="spare", spare="target")
_RIGHT_SECOND_CALL = _Call(source="spare", target="target", spare="source")
_EVERY_CALL = [_Call(*pegs) for pegs in permutations(_Call._fields)]

_Printed = tuple[int, str, str]
"""What a program prints for a move: the disk, its source and its target."""


@dataclass(frozen=True)
class _Program:
    """A program is the recursive solution, right or wrong. A call that is None is missing."""

    disks: int
    source: str
    target: str
    first_call: _Call | None = _RIGHT_FIRST_CALL
    second_call: _Call | None = _RIGHT_SECOND_CALL
    smallest_printed: int = 1

    @property
    def length(self) -> int:
        """How many moves it prints."""
        levels = self.disks - self.smallest_printed + 1
        if self.first_call and self.second_call:
            return (1 << levels) - 1  # each level doubles the moves, and adds one
        return levels

    def output(self) -> Iterator[_Printed]:
        """Yield its moves, each only when it is asked for."""
        (spare,) = set("ABC") - {self.source, self.target}
        return self._run(self.disks, self.source, self.target, spare)

    def _run(self, disk: int, source: str, target: str, spare: str) -> Iterator[_Printed]:
        if disk == self.smallest_printed:
            yield disk, source, target
            return
        pegs = {"source": source, "target": target, "spare": spare}
        yield from self._call(self.first_call, disk - 1, pegs)
        yield disk, source, target
        yield from self._call(self.second_call, disk - 1, pegs)

    def _call(self, call: _Call | None, disk: int, pegs: dict[str, str]) -> Iterator[_Printed]:
        if call is None:
            return iter(())
        return self._run(disk, pegs[call.source], pegs[call.target], pegs[call.spare])


_Suspect = tuple[_Program, Bug]


def diagnose(puzzle: Puzzle, moves: MoveList, name_of: Callable[[str], str] = str) -> Bug | None:
    """Return the classic bug that prints exactly this list, if one does. `name_of` spells a peg.

    Only a tower under classic rules has classic bugs. A suspect is dropped at its first difference, which
    for a correct list comes within a few moves.
    """
    tower = classic_tower(puzzle)
    if tower is None:
        return None
    right = _Program(tower.disks, tower.source, tower.target)
    for program, bug in _suspects(right, moves, name_of):
        if _prints(program, moves):
            return bug
    return None


def _prints(program: _Program, moves: MoveList) -> bool:
    """Tell whether a program prints just these moves, with the same disks wherever the list names them."""
    if program.length != len(moves):
        return False
    for (disk, source, target), (_line, move, named_disk) in zip(program.output(), moves, strict=True):
        if move != (source, target) or named_disk not in (None, disk):
            return False
    return True


def _suspects(right: _Program, moves: MoveList, name_of: Callable[[str], str]) -> Iterator[_Suspect]:
    yield _one_disk_more(right)
    yield from _other_pegs(right, name_of)
    # With one disk, the recursive calls print nothing, so no bug in them can show.
    if right.disks > 1:
        yield _one_disk_fewer(right, disks_are_named=_names_disks(moves))
        yield _silent_base_case(right)
        yield from _missing_calls(right)
        yield from _swapped_arguments(right)


def _names_disks(moves: MoveList) -> bool:
    """Tell whether a list names its disks, going by its first move."""
    for _line, _move, named_disk in moves:
        return named_disk is not None
    return False


def _one_disk_more(right: _Program) -> _Suspect:
    disks = right.disks + 1
    explanation = (
        f"This is a perfect solution for {disks} disks, not {right.disks}: "
        "check the number that the program starts with, and where its recursion stops."
    )
    return replace(right, disks=disks), Bug("one_disk_more", explanation)


def _one_disk_fewer(right: _Program, *, disks_are_named: bool) -> _Suspect:
    disks = right.disks - 1
    noun = "disk" if disks == 1 else "disks"
    explanation = (
        f"This is a perfect solution for {disks} {noun}, not {right.disks}: "
        "check the number that the program starts with."
    )
    # Only the disks' numbers tell this bug from a silent base case.
    if not disks_are_named:
        explanation += " A base case that prints nothing, so that disk 1 never moves, gives the same list."
    return replace(right, disks=disks), Bug("one_disk_fewer", explanation)


def _silent_base_case(right: _Program) -> _Suspect:
    explanation = (
        "The base case prints nothing, so disk 1 never moves: "
        "print the move when n is 1, or stop only when n is 0."
    )
    return replace(right, smallest_printed=2), Bug("silent_base_case", explanation)


def _missing_calls(right: _Program) -> Iterator[_Suspect]:
    no_second = (
        "The second recursive call is missing: after printing its move, "
        f"the function should call itself for n - 1 disks with {_RIGHT_SECOND_CALL}."
    )
    yield replace(right, second_call=None), Bug("missing_second_call", no_second)
    no_first = (
        "The first recursive call is missing: before printing its move, "
        f"the function should call itself for n - 1 disks with {_RIGHT_FIRST_CALL}."
    )
    yield replace(right, first_call=None), Bug("missing_first_call", no_first)


def _swapped_arguments(right: _Program) -> Iterator[_Suspect]:
    for first, second in product(_EVERY_CALL, repeat=2):
        mistakes = []
        if first != _RIGHT_FIRST_CALL:
            mistakes.append(f"The first recursive call passes {first}, and should pass {_RIGHT_FIRST_CALL}.")
        if second != _RIGHT_SECOND_CALL:
            mistakes.append(
                f"The second recursive call passes {second}, and should pass {_RIGHT_SECOND_CALL}."
            )
        if mistakes:
            explanation = " ".join(["Arguments are swapped.", *mistakes])
            yield replace(right, first_call=first, second_call=second), Bug("swapped_arguments", explanation)


def _other_pegs(right: _Program, name_of: Callable[[str], str]) -> Iterator[_Suspect]:
    for source, target in permutations("ABC", 2):
        if source != right.source:
            kind = "wrong_start"
        elif target != right.target:
            kind = "wrong_end"
        else:
            continue
        explanation = (
            f"This is a perfect solution from {name_of(source)} to {name_of(target)}, "
            f"not from {name_of(right.source)} to {name_of(right.target)}: "
            "check the order of the pegs in the call that starts the recursion."
        )
        yield replace(right, source=source, target=target), Bug(kind, explanation)
