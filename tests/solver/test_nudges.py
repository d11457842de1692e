"""Each sentence of each nudge is read back, and held against a search that shares nothing with the game."""

import re

import pytest

from game.play.help.nudge import clue, question
from tests.search import load_on
from tests.solver.sentences import Scene
from tests.solver.worlds import GOALS, face_of, peg_of, read, reads, stack_on, top_of, world_of

READERS = {}


def can_finish_without(world, stacks, disk):
    """Whether some shortest route moves only disks that are smaller than this one."""
    reached = {stacks}
    for _ in range(world.distances[stacks]):
        moves = [(here, *move) for here in reached for move in world.best_moves(here).items()]
        reached = {after for here, (source, _), after in moves if top_of(here, source) < disk}
    return bool(reached)


@reads(READERS, "On one shortest way, disk {disk} is the biggest to move.")
def biggest_to_move(scene, disk):
    assert max(move.disk for move in scene.route) == disk
    scene.disk = disk


@reads(READERS, "Disk {disk} is the biggest that has to move.")
def has_to_move(scene, disk):
    biggest_to_move(scene, disk)
    assert not can_finish_without(scene.world, scene.stacks, disk)


@reads(READERS, "It is not waiting for anything.")
def not_waiting(scene):
    assert scene.first.disk == scene.disk


@reads(READERS, "It is home, but that way has it leave for a while.")
def leaves_home(scene):
    assert peg_of(scene.stacks, scene.disk) == scene.world.home_of(scene.disk)


@reads(READERS, "It belongs on {home}, but no bridge leads straight there.")
def no_bridge(scene, home):
    source = peg_of(scene.stacks, scene.disk)
    assert scene.world.home_of(scene.disk) == home != source
    assert not scene.world.has_bridge(source, home)


@reads(READERS, "It belongs on {home}, but the shortest way has it stop on {peg} first.")
def stops_first(scene, home, peg):
    assert scene.world.home_of(scene.disk) == home != peg == scene.stops_of(scene.disk)[0]


def is_covered(scene):
    return top_of(scene.stacks, peg_of(scene.stacks, scene.disk)) != scene.disk


def is_blocked(scene, peg):
    assert scene.stops_of(scene.disk)[0] == peg
    return any(peg_of(scene.stacks, smaller) == peg for smaller in range(1, scene.disk))


@reads(READERS, "It is waiting for the smaller disks to get off it, and off {peg}.")
def covered_and_blocked(scene, peg):
    assert is_covered(scene)
    assert is_blocked(scene, peg)


@reads(READERS, "It is waiting for the smaller disks to get off it, and to keep {peg} free.")
def covered(scene, peg):
    assert is_covered(scene)
    assert not is_blocked(scene, peg)


@reads(READERS, "It is waiting for the smaller disks to leave {peg}.")
def blocked(scene, peg):
    assert not is_covered(scene)
    assert is_blocked(scene, peg)


@reads(READERS, "It is not in a hurry: a smaller disk can go first.")
def no_hurry(scene):
    move = scene.next_move_of(scene.disk)
    assert not is_covered(scene)
    assert move.source + move.target in scene.world.moves(scene.stacks)
    assert scene.first.disk < scene.disk


@reads(READERS, "It cannot go to {peg} yet.")
def not_yet(scene, peg):
    assert not is_covered(scene)
    assert not is_blocked(scene, peg)
    assert peg_of(scene.stacks, scene.disk) + peg not in scene.world.moves(scene.stacks)


@reads(
    READERS,
    "{left} would weigh {left_load} and {right} would weigh {right_load}. They may differ by at most {most}.",
)
def would_tip(scene, left, left_load, right, right_load, most):
    move = scene.next_move_of(scene.disk)
    change = {move.source: -move.disk, move.target: move.disk}
    assert (left, right, most) == scene.world.scales
    assert left_load == load_on(scene.stacks, left) + change.get(left, 0)
    assert right_load == load_on(scene.stacks, right) + change.get(right, 0)
    assert abs(left_load - right_load) > most


@pytest.mark.slow
def test_every_sentence_of_every_clue_is_true_and_each_is_met():
    met = set()
    for world in map(world_of, GOALS):
        for position in world.unsolved_positions():
            message = clue(world.solver, position)
            scene = Scene(world, position)
            for reader, values in read(f"{message.title}. {message.text}", READERS):
                reader(scene, **values)
                met.add(reader)
    assert met == set(READERS.values())


@pytest.mark.slow
@pytest.mark.parametrize("goal", GOALS)
def test_a_clue_never_names_both_the_disk_that_moves_next_and_a_peg(goal):
    world = world_of(goal)
    for position in world.unsolved_positions():
        message = clue(world.solver, position)
        words = f"{message.title} {message.text}"
        names_the_disk = str(world.solver.hint(position).disk) in words
        assert not (names_the_disk and re.search(r"\b[A-E]\b", words)), words


def difficulty_of(world, stacks, disk):
    """Words that the question must have, for what keeps a disk from going home."""
    source = peg_of(stacks, disk)
    home = world.home_of(disk)
    if not world.has_bridge(source, home):
        return ["Which bridges"]
    if top_of(stacks, source) != disk:
        return ["Where can disk"]
    if source + home in world.moves(stacks):
        return ["It could go there now"]
    on_home = stack_on(stacks, home)
    holds = {
        "need the room": world.is_full(stacks, home),
        "in its way there": on_home and top_of(stacks, home) < disk,
        "Which colour": world.magnets and on_home and on_home[-1][1] == face_of(stacks, disk),
        "What weight": world.tips(stacks, disk, home),
    }
    return [words for words, is_true in holds.items() if is_true]


@pytest.mark.slow
@pytest.mark.parametrize("goal", GOALS)
def test_the_question_is_about_what_keeps_the_biggest_disk_from_home(goal):
    world = world_of(goal)
    for position in world.unsolved_positions():
        stacks = world.stacks(position)
        disk = max(Scene(world, position).out_of_place())
        message = question(world.solver, position)
        assert message.title == f"Disk {disk} has to get to {world.home_of(disk)}"
        assert message.text.endswith("?")
        assert any(words in message.text for words in difficulty_of(world, stacks, disk)), stacks
        assert world.scales or "weight" not in message.text
