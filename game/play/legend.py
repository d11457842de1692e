"""The temple legend."""

from game.puzzle import Puzzle

LEGEND = Puzzle.parse("64")
STORY = (
    "In a temple, the story goes, priests carry 64 golden disks from one diamond needle to another, "
    "one disk at a time, by day and by night. When the last disk is set down, the world will end."
)
