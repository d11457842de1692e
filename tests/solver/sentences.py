"""What has to be true for each English sentence of a hint. Only the words are read, never the hint's data.

A sentence speaks of one move of the route, at the position before it. One that names a later move returns
that move, and the sentence that follows has to speak of it.
"""

from tests.solver.worlds import face_of, peg_of, read, reads, stack_on, top_of

READERS = {}


class Scene:
    """A position and its route, and the move and the disk that the sentences have come to."""

    def __init__(self, world, position, route=None):
        self.world = world
        self.stacks = world.stacks(position)
        self.route = route or world.route(position)
        self.first = self.route[0]
        self.move = self.first
        self.disk = None

    def check_summary(self, text):
        """Check a sentence or two, of which the first is about the next move. Return their readers."""
        sentences = list(read(text, READERS))
        assert 1 <= len(sentences) <= 2, text
        self.move = self.first
        later = self._hold(text, *sentences[0])
        if len(sentences) == 2:
            assert later, f"a second sentence about no move in {self.stacks}: {text}"
            self.move = later
            self._hold(text, *sentences[1])
        elif later:
            assert later.target == self.world.home_of(later.disk), f"no reason in {self.stacks}: {text}"
        return [reader for reader, _ in sentences]

    def check_chain(self, text):
        """Check a reason that leads from the biggest disk that moves down to the next move."""
        sentences = list(read(text, READERS))
        self.disk = max(move.disk for move in self.route)
        self.move = self.next_move_of(self.disk)
        for reader, values in sentences:
            self._hold(text, reader, values)
        assert self.disk == self.first.disk, text
        return [reader for reader, _ in sentences]

    def _hold(self, text, reader, values):
        try:
            return reader(self, **values)
        except AssertionError as error:
            raise AssertionError(f"{reader.__name__} in {self.stacks}: {text}") from error

    def moves_of(self, disk):
        return [move for move in self.route if move.disk == disk]

    def stops_of(self, disk):
        return [move.target for move in self.moves_of(disk)]

    def next_move_of(self, disk):
        return self.moves_of(disk)[0]

    def next_move_above(self, disk):
        return next(move for move in self.route if move.disk > disk)

    def out_of_place(self):
        disks = range(1, len(self.world.goal) + 1)
        return [disk for disk in disks if peg_of(self.stacks, disk) != self.world.home_of(disk)]

    def later(self, disk=None):
        """The moves after the one that is spoken of: all of them, or one disk's."""
        moves = self.route[self.route.index(self.move) + 1 :]
        return [move for move in moves if disk in (None, move.disk)]

    def is_the_move(self, disk, peg):
        return (self.move.disk, self.move.target) == (disk, peg)


def _has_room_by_size(stacks, peg, disk):
    return all(size > disk for size, _ in stack_on(stacks, peg))


# A disk goes home


@reads(READERS, "Disk {disk} goes home to {peg}, and need not move again.")
def home_for_good(scene, disk, peg):
    assert scene.is_the_move(disk, peg)
    assert peg == scene.world.home_of(disk)
    assert not scene.later(disk)


@reads(READERS, "No bigger disk has to move, and the tower of {disk} is needed on {peg}.")
def tower_alone(scene, disk, peg):
    assert scene.is_the_move(disk, peg)
    assert max(move.disk for move in scene.route) == disk


# What the next move does for another disk


def _helped_move(scene, other, aim):
    """The first move of `other` to `aim`, which the disk that moves now would have been in the way of."""
    assert scene.move is scene.first
    assert scene.move.disk < other
    helped = next(move for move in scene.later(other) if move.target == aim)
    assert scene.move.source in (helped.source, aim)
    return helped


@reads(READERS, "That keeps {aim} free for disk {other}.")
def keeps_free(scene, aim, other):
    assert _has_room_by_size(scene.stacks, aim, other)
    assert _has_room_by_size(scene.route[1].before, aim, other)
    return _helped_move(scene, other, aim)


@reads(READERS, "That uncovers disk {other}, which is going to {aim}.")
def uncovers(scene, other, aim):
    assert top_of(scene.route[1].before, scene.move.source) == other
    assert scene.stops_of(other)[0] == aim
    return _helped_move(scene, other, aim)


@reads(READERS, "That clears {aim} for disk {other}.")
def clears(scene, aim, other):
    assert scene.move.source == aim
    assert _has_room_by_size(scene.route[1].before, aim, other)
    return _helped_move(scene, other, aim)


@reads(READERS, "It is on its way to {aim}, to make way for disk {other}.")
def on_its_way(scene, aim, other):
    helped = scene.next_move_above(scene.move.disk)
    assert helped is _helped_move(scene, other, helped.target)
    assert peg_of(helped.before, scene.move.disk) == aim != scene.move.target


# What any move does for another disk


def _failure_without(scene, disk, peg, other):
    """Play on as if a disk stayed where it is. Return the first move that fails, and the stacks then."""
    assert scene.is_the_move(disk, peg)
    stacks = scene.move.before
    for move in scene.later():
        if move.disk == disk:
            continue
        after = scene.world.moves(stacks).get(move.source + move.target)
        if after is None or top_of(stacks, move.source) != move.disk:
            assert move.disk == other
            return move, stacks
        stacks = after
    raise AssertionError("no other disk needs this move")


@reads(READERS, "Disk {disk} goes to {peg} to make way for disk {other}.")
def makes_way(scene, disk, peg, other):
    failed, _ = _failure_without(scene, disk, peg, other)
    assert disk < other
    assert scene.move.source in (failed.source, failed.target)
    return failed


@reads(READERS, "Later it goes on to {peg}, to make way for disk {other}.")
def later_makes_way(scene, peg, other):
    return makes_way(scene, scene.first.disk, peg, other)


@reads(READERS, "Disk {disk} goes to {peg}, or {aim} would be too full for disk {other}.")
def makes_room(scene, disk, peg, aim, other):
    failed, stacks = _failure_without(scene, disk, peg, other)
    assert failed.target == aim
    assert scene.world.is_full(stacks, aim)
    return failed


@reads(READERS, "Disk {disk} goes to {peg} so that disk {other} finds the right colour on {aim}.")
def gives_colour(scene, disk, peg, other, aim):
    failed, stacks = _failure_without(scene, disk, peg, other)
    assert failed.target == aim
    assert _repels(scene, stacks, other, aim)
    return failed


@reads(READERS, "Disk {disk} goes to {peg}, or disk {other} would leave too much weight on one side.")
def balances(scene, disk, peg, other):
    failed, stacks = _failure_without(scene, disk, peg, other)
    assert scene.world.tips(stacks, other, failed.target)
    return failed


def _repels(scene, stacks, disk, peg):
    """Whether a peg has a bigger disk that shows the same colour."""
    faces = [face for size, face in stack_on(stacks, peg) if size > disk]
    return scene.world.magnets and face_of(stacks, disk) in faces


# Why a disk stops on its way


def _arrival(scene, disk, peg, aim):
    """The move that brings a disk to `aim`: its last before a bigger disk moves, or else its next."""
    assert scene.is_the_move(disk, peg)
    assert aim not in (scene.move.source, peg)
    arrival = scene.later(disk)[0]
    for move in scene.later():
        if move.disk > disk:
            break
        if (move.disk, move.target) == (disk, aim):
            arrival = move
    assert arrival.target == aim
    return arrival


def _waste_going_straight(scene, aim):
    """The moves that are lost if the disk's next move is to `aim`, at once or after smaller disks' moves."""
    world = scene.world
    disk, source, _, stacks = scene.move
    lengths = []
    seen = set()
    newest = {stacks}
    moves = 0
    while newest and not (lengths and moves == 1):
        seen |= newest
        farther = set()
        for here in newest:
            for pair, after in world.moves(here).items():
                if top_of(here, pair[0]) < disk:
                    farther.add(after)
                elif pair == source + aim and top_of(here, source) == disk:
                    lengths.append(moves + world.length_by(here, *pair))
        newest = farther - seen
        moves += 1
    return min(lengths) - world.distances[stacks]


def _is_turned(scene, disk, stacks):
    return face_of(stacks, disk) != face_of(scene.move.before, disk)


@reads(READERS, "Disk {disk} goes by way of {peg}, since no bridge leads straight to {aim}.")
def no_bridge(scene, disk, peg, aim):
    assert not scene.world.has_bridge(scene.move.source, aim)
    return _arrival(scene, disk, peg, aim)


@reads(READERS, "Disk {disk} stops on {peg} to turn over, since its colour is wrong for {aim}.")
def wrong_colour(scene, disk, peg, aim):
    assert _repels(scene, scene.move.before, disk, aim)
    return turns_over(scene, disk, peg, aim)


@reads(READERS, "Disk {disk} stops on {peg} to turn over, on its way to {aim}.")
def turns_over(scene, disk, peg, aim):
    assert _is_turned(scene, disk, scene.later()[0].before)
    return _arrival(scene, disk, peg, aim)


@reads(READERS, "Disk {disk} waits on {peg} until there is room on {aim}.")
def no_room(scene, disk, peg, aim):
    assert scene.world.is_full(scene.move.before, aim)
    return _arrival(scene, disk, peg, aim)


@reads(READERS, "Disk {disk} stops on {peg}, since its weight would tip the scales on the way to {aim}.")
def would_tip(scene, disk, peg, aim):
    assert scene.world.tips(scene.move.before, disk, aim)
    return _arrival(scene, disk, peg, aim)


@reads(READERS, "Disk {disk} waits on {peg} until disk {other} has left {aim}.")
def too_big(scene, disk, peg, other, aim):
    assert top_of(scene.move.before, aim) == other < disk
    return _arrival(scene, disk, peg, aim)


@reads(READERS, "Disk {disk} stops on {peg}, since going straight to {aim} takes more moves in all.")
def straight_is_longer(scene, disk, peg, aim):
    assert _waste_going_straight(scene, aim) > 0
    return _arrival(scene, disk, peg, aim)


@reads(READERS, "Disk {disk} stops on {peg} on its way to {aim}, which wastes no move.")
def stop_is_free(scene, disk, peg, aim):
    assert _waste_going_straight(scene, aim) == 0
    return _arrival(scene, disk, peg, aim)


@reads(READERS, "Disk {disk} goes round by {peg}, to come back with its other colour up.")
def lap(scene, disk, peg):
    assert scene.is_the_move(disk, peg)
    back = next(move for move in scene.later(disk) if move.target == scene.move.source)
    assert _is_turned(scene, disk, scene.world.moves(back.before)[back.source + back.target])


# The chain on three pegs


@reads(READERS, "Disk {disk} needs to get to {peg}.")
def needs(scene, disk, peg):
    assert max(scene.out_of_place()) == disk
    assert scene.stops_of(disk) == [peg] == [scene.world.home_of(disk)]
    scene.disk = disk


@reads(READERS, "Before that, disk {disk} has to get to {peg}.")
def before_that(scene, disk, peg):
    assert disk < scene.disk
    assert peg_of(scene.next_move_above(disk).before, disk) == peg != peg_of(scene.stacks, disk)
    scene.disk = disk


@reads(
    READERS,
    "So disk {disk} must go to {peg} first.",
    "Disk {disk} is in the way, so it must go to {peg}.",
    "So the tower of {disk} must go to {peg} first.",
)
def must_go(scene, disk, peg):
    assert scene.next_move_above(disk).disk == scene.disk
    assert scene.stops_of(disk)[0] == peg
    before_that(scene, disk, peg)


@reads(READERS, "So disk {disk} must go to {peg}, by way of {via}.")
def must_go_by_way_of(scene, disk, peg, via):
    assert scene.next_move_above(disk).disk == scene.disk
    assert scene.stops_of(disk)[:2] == [via, peg]
    before_that(scene, disk, peg)


@reads(READERS, "So the tower of {disk} must move on, and {peg} is on its way.")
def tower_moves_on(scene, disk, peg):
    assert (scene.first.disk, scene.first.target) == (disk, peg)
    before_that(scene, disk, peg_of(scene.next_move_above(disk).before, disk))


@reads(READERS, "Disk {disk} stays on {peg}.")
def stays(scene, disk, peg):
    assert peg_of(scene.stacks, disk) == peg
    assert next(move.disk for move in scene.route if move.disk >= disk) == scene.disk


@reads(READERS, "Disks {smallest}–{largest} stay on {peg}.")
def several_stay(scene, smallest, largest, peg):
    for disk in range(smallest, largest + 1):
        stays(scene, disk, peg)
