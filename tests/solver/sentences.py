"""What has to be true for each English sentence of a hint. Only the words are read, never the hint's data."""

from tests.solver.worlds import face_of, peg_of, read, reads, stack_on, top_of

READERS = {}


class Scene:
    """A position and its route, and the disk that the sentences so far have spoken of."""

    def __init__(self, world, position):
        self.world = world
        self.stacks = world.stacks(position)
        self.route = world.route(position)
        self.first = self.route[0]
        self.disk = None
        self.peg = None

    def check(self, text):
        assert text
        self.disk = None
        self.peg = None
        for reader, values in read(text, READERS):
            try:
                reader(self, **values)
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

    def repels(self, disk, peg):
        beneath = top_of(self.stacks, peg)
        return self.world.magnets and face_of(self.stacks, beneath) == face_of(self.stacks, disk)

    def is_the_move(self, disk, peg):
        return (self.first.disk, self.first.target) == (disk, peg)


# Why a disk does not go straight


def _stops_on(scene, via):
    assert scene.stops_of(scene.disk)[0] == via != scene.peg


def _is_heading(scene, disk, peg):
    assert peg in scene.stops_of(disk)
    assert peg != peg_of(scene.stacks, disk)
    scene.disk = disk
    scene.peg = peg


reads(READERS, "Disk {disk} is heading for {peg}.")(_is_heading)


@reads(READERS, "No bridge leads there from {source}, so it goes by way of {via}.")
def no_bridge(scene, source, via):
    assert peg_of(scene.stacks, scene.disk) == source
    assert not scene.world.has_bridge(source, scene.peg)
    _stops_on(scene, via)


@reads(READERS, "Disk {disk} is heading for {peg}, but the disk there shows the same colour.")
def wrong_colour(scene, disk, peg):
    _is_heading(scene, disk, peg)
    assert scene.repels(disk, peg)


@reads(READERS, "Disk {disk} is heading for {peg}, but {peg} is full.")
def no_room(scene, disk, peg):
    _is_heading(scene, disk, peg)
    assert scene.world.is_full(scene.stacks, peg)


@reads(READERS, "Disk {disk} is heading for {peg}, but disk {other} is in the way there.")
def too_big(scene, disk, peg, other):
    _is_heading(scene, disk, peg)
    assert top_of(scene.stacks, peg) == other < disk


@reads(READERS, "It stops on {via} first.")
def stops_first(scene, via):
    _stops_on(scene, via)


@reads(READERS, "A stop on {via} turns it over.")
def turns_over(scene, via):
    _stops_on(scene, via)
    assert face_of(scene.route[1].before, scene.disk) != face_of(scene.stacks, scene.disk)


def _length_going_straight(scene):
    """The fewest moves in all, if the disk's next move is to where it is heading.

    A disk that is about to move goes there at once. Any other waits for the smaller ones.
    """
    world = scene.world
    straight = peg_of(scene.stacks, scene.disk) + scene.peg
    if scene.disk == scene.first.disk and straight in world.moves(scene.stacks):
        return world.length_by(scene.stacks, *straight)
    lengths = []
    seen = set()
    newest = {scene.stacks}
    moves = 0
    while newest:
        seen |= newest
        farther = set()
        for here in newest:
            for pair, after in world.moves(here).items():
                if top_of(here, pair[0]) < scene.disk:
                    farther.add(after)
                elif pair == straight and top_of(here, pair[0]) == scene.disk:
                    lengths.append(moves + world.length_by(here, *pair))
        newest = farther - seen
        moves += 1
    return min(lengths)


@reads(READERS, "Going straight takes {longer} moves in all, and by way of {via} only {best}.")
def straight_is_longer(scene, longer, via, best):
    _stops_on(scene, via)
    assert _length_going_straight(scene) == longer > best == len(scene.route)


@reads(READERS, "Going straight takes {longer} moves in all, and changing colour on {via} first only {best}.")
def straight_is_longer_unturned(scene, longer, via, best):
    straight_is_longer(scene, longer, via, best)
    turns_over(scene, via)


@reads(READERS, "A stop on {via} costs no extra move.")
def stop_is_free(scene, via):
    _stops_on(scene, via)
    assert _length_going_straight(scene) == len(scene.route)


@reads(READERS, "Disk {disk} is coming back to {source} with its other colour up. Each move turns it over.")
def lap(scene, disk, source):
    assert (scene.first.disk, scene.first.source) == (disk, source)
    assert scene.world.magnets
    moves_until_back = scene.stops_of(disk).index(source) + 1
    assert moves_until_back % 2 == 1


# Why another disk cannot go yet


def _wants(scene, disk, peg):
    assert disk != scene.first.disk
    assert scene.stops_of(disk)[0] == peg
    scene.disk = disk
    scene.peg = peg


reads(READERS, "Disk {disk} will go to {peg} soon.")(_wants)


@reads(READERS, "Disk {disk} is going to {peg}, but disk {other} is on top of it.")
def covered(scene, disk, peg, other):
    _wants(scene, disk, peg)
    assert top_of(scene.stacks, peg_of(scene.stacks, disk)) == other < disk


@reads(READERS, "Disk {disk} is going to {peg}, but disk {other} is in the way there.")
def blocked(scene, disk, peg, other):
    _wants(scene, disk, peg)
    assert top_of(scene.stacks, peg) == other < disk


@reads(READERS, "Disk {disk} is going to {peg}, but {peg} is full.")
def full(scene, disk, peg):
    _wants(scene, disk, peg)
    assert scene.world.is_full(scene.stacks, peg)


@reads(READERS, "Disk {disk} is going to {peg}, but disk {other} there shows the same colour.")
def repelled(scene, disk, peg, other):
    _wants(scene, disk, peg)
    assert top_of(scene.stacks, peg) == other
    assert scene.repels(disk, peg)


@reads(
    READERS, "Disk {disk} could go to {peg} now, but that takes {longer} moves in all. This way takes {best}."
)
def too_early(scene, disk, peg, longer, best):
    source = peg_of(scene.stacks, disk)
    assert top_of(scene.stacks, source) == disk
    assert scene.world.length_by(scene.stacks, source, peg) == longer > best == len(scene.route)


# What the move does about it


@reads(READERS, "So disk {disk} moves aside to {peg}.")
def aside(scene, disk, peg):
    assert scene.is_the_move(disk, peg)
    assert scene.first.source in (peg_of(scene.stacks, scene.disk), scene.peg)


def _has_no_choice(scene):
    return sum(source == scene.first.source for source, _ in scene.world.moves(scene.stacks)) == 1


@reads(READERS, "Disk {disk} moves aside to {peg}, since the disk on {via} has the same colour.")
def aside_from_colour(scene, disk, peg, via):
    aside(scene, disk, peg)
    assert scene.repels(disk, via)
    assert _has_no_choice(scene)


@reads(READERS, "Disk {disk} moves aside to {peg}, since {via} is full.")
def aside_from_full(scene, disk, peg, via):
    aside(scene, disk, peg)
    assert scene.world.is_full(scene.stacks, via)
    assert _has_no_choice(scene)


@reads(READERS, "Disk {disk} goes to {peg} first.")
def goes_first(scene, disk, peg):
    assert scene.is_the_move(disk, peg)


@reads(READERS, "Disk {disk} goes to {peg} first, so that disk {other} can land on it.")
def floor(scene, disk, peg, other):
    assert scene.is_the_move(disk, peg)
    landing = next(move for move in scene.route[1:] if move.target == peg)
    assert (landing.disk, top_of(landing.before, peg)) == (other, disk)


def _could_land_had_it_stayed(scene, disk, source, other):
    """Whether the next disk to go to the peg that is being left could land on the one that leaves."""
    assert (scene.first.disk, scene.first.source) == (disk, source)
    arrival = next(move for move in scene.route if move.target == source)
    assert arrival.disk == other
    if other > disk or len(stack_on(scene.stacks, source)) == scene.world.capacities.get(source):
        return False
    return not scene.world.magnets or face_of(arrival.before, other) != face_of(scene.stacks, disk)


@reads(READERS, "Disk {disk} leaves {source} first, so that disk {other} can go there.")
def makes_room(scene, disk, source, other):
    assert not _could_land_had_it_stayed(scene, disk, source, other)


@reads(READERS, "Disk {disk} leaves {source} now, before disk {other} covers it.")
def leaves_in_time(scene, disk, source, other):
    assert _could_land_had_it_stayed(scene, disk, source, other)


# The biggest disk that still moves


@reads(READERS, "Disk {disk} goes home to {peg}, and need not move again.")
def home_for_good(scene, disk, peg):
    assert scene.is_the_move(disk, peg)
    assert scene.stops_of(disk) == [scene.world.home_of(disk)]


@reads(READERS, "Disk {disk} waits on {peg} for now, and will move again later.")
def home_for_now(scene, disk, peg):
    assert scene.is_the_move(disk, peg)
    assert len(scene.stops_of(disk)) > 1


@reads(READERS, "Disk {disk} is the last one out of place, and it goes home to {peg}.")
def last_home(scene, disk, peg):
    home_for_good(scene, disk, peg)
    assert scene.out_of_place() == [disk]


@reads(READERS, "Disk {disk} is the biggest one out of place, and its way home to {peg} is clear.")
def largest_home(scene, disk, peg):
    home_for_good(scene, disk, peg)
    assert max(scene.out_of_place()) == disk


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
    READERS, "So disk {disk} must go to {peg} first.", "Disk {disk} is in the way, so it must go to {peg}."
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


@reads(READERS, "Disk {disk} stays on {peg}.")
def stays(scene, disk, peg):
    assert peg_of(scene.stacks, disk) == peg
    assert next(move.disk for move in scene.route if move.disk >= disk) == scene.disk


@reads(READERS, "Disks {smallest}–{largest} stay on {peg}.")
def several_stay(scene, smallest, largest, peg):
    for disk in range(smallest, largest + 1):
        stays(scene, disk, peg)
