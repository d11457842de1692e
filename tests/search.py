"""A plain breadth-first search that shares nothing with the game: the solvers' independent check."""

from collections import deque
from functools import cache
from itertools import permutations

ALLOWED = {
    "classic": ["".join(pair) for pair in permutations("ABC", 2)],
    "adjacent": ["AB", "BA", "BC", "CB"],
    "cyclic": ["AB", "BC", "CA"],
    "four": ["".join(pair) for pair in permutations("ABCD", 2)],
    "five": ["".join(pair) for pair in permutations("ABCDE", 2)],
    "row": ["AB", "BA", "BC", "CB", "CD", "DC"],
    "star": ["AB", "BA", "CB", "BC", "DB", "BD"],
}


def after(letters, source, target):
    """The letters after a move, or None if the sizes forbid it."""
    for index in reversed(range(len(letters))):
        if letters[index] == target:
            return None
        if letters[index] == source:
            return letters[:index] + target + letters[index + 1 :]
    return None


@cache
def distances_to(rules, goal):
    """Searches from the goal with every move run backwards, since cyclic moves cannot be undone."""
    distances = {goal: 0}
    queue = deque([goal])
    while queue:
        letters = queue.popleft()
        for source, target in ALLOWED[rules]:
            earlier = after(letters, target, source)
            if earlier and earlier not in distances:
                distances[earlier] = distances[letters] + 1
                queue.append(earlier)
    return distances


def stacks_of(letters, blue, pegs):
    """A stack for each peg, bottom first, of (size, whether the disk's blue face is up)."""
    sized = list(zip(range(len(letters), 0, -1), letters, strict=True))
    return tuple(tuple((size, peg in blue) for size, letter in sized if letter == peg) for peg in pegs)


def load_on(stacks, peg):
    return sum(size for size, _ in stacks["ABCDE".index(peg)])


def is_balanced(stacks, scales):
    """`scales` is the two pegs and how far apart their loads may be, or None."""
    if scales is None:
        return True
    left, right, most = scales
    return abs(load_on(stacks, left) - load_on(stacks, right)) <= most


def moves_with_pieces(stacks, base, magnets, capacities, scales=None):
    """Each legal move, with the stacks after it. Every disk keeps a face of its own."""
    for pair in ALLOWED[base]:
        source, target = ("ABCDE".index(peg) for peg in pair)
        if not stacks[source] or len(stacks[target]) == capacities.get(pair[1]):
            continue
        size, face = stacks[source][-1]
        if stacks[target]:
            size_beneath, face_beneath = stacks[target][-1]
            if size_beneath < size or (magnets and face_beneath == face):
                continue
        if magnets:
            face = not face
        moved = list(stacks)
        moved[source] = stacks[source][:-1]
        moved[target] = (*stacks[target], (size, face))
        if is_balanced(moved, scales):
            yield pair, tuple(moved)


def distances_with_pieces(goals, base, magnets, capacities, scales=None):
    """The distance of all the stacks that can reach one of the goals. Every move can be undone."""
    distances = dict.fromkeys(goals, 0)
    queue = deque(distances)
    while queue:
        stacks = queue.popleft()
        for _, moved in moves_with_pieces(stacks, base, magnets, capacities, scales):
            if moved not in distances:
                distances[moved] = distances[stacks] + 1
                queue.append(moved)
    return distances


def largest_built(line):
    """The largest k for which disk k moved, and disks 1 to k then stood together, somewhere along a line."""
    sizes = [0]
    for size in range(1, len(line[0]) + 1):
        moved = next((n for n, letters in enumerate(line) if letters[-size] != line[0][-size]), len(line))
        if any(len(set(letters[-size:])) == 1 for letters in line[moved:]):
            sizes.append(size)
    return max(sizes)
