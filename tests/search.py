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


def largest_built(line):
    """The largest k for which disk k moved, and disks 1 to k then stood together, somewhere along a line."""
    sizes = [0]
    for size in range(1, len(line[0]) + 1):
        moved = next((n for n, letters in enumerate(line) if letters[-size] != line[0][-size]), len(line))
        if any(len(set(letters[-size:])) == 1 for letters in line[moved:]):
            sizes.append(size)
    return max(sizes)
