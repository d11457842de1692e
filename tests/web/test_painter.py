"""The images that the page is told to make and to forget. These need no browser."""

import json

import pytest

from game.frontends.web.painter import Painter

LARGE = (2000, 1500)  # two of these may be kept, but not three


class ListeningPage:
    def __init__(self):
        self.frames = []

    def paint(self, commands):
        self.frames.append(json.loads(commands))


class Blank:
    def svg(self, size):
        return "<svg/>"


@pytest.fixture
def page():
    return ListeningPage()


@pytest.fixture
def painter(page):
    return Painter(page)


def test_a_frames_commands_are_sent_as_one_and_an_empty_frame_not_at_all(painter, page):
    painter.do("clip", (0, 0, 5, 5), 0)
    painter.do("restore")
    assert page.frames == []
    painter.flush()
    painter.flush()
    assert page.frames == [[["clip", [0, 0, 5, 5], 0], ["restore"]]]


def test_the_least_recently_used_image_makes_room(painter, page):
    painter.keep("old", 1, LARGE)
    painter.keep("unused", 2, LARGE)
    painter.find("old")
    painter.keep("new", 3, LARGE)
    painter.flush()
    assert [painter.find(key) for key in ("old", "unused", "new")] == [1, None, 3]
    assert page.frames == [[["forget", 2]]]


def test_an_image_too_large_for_the_cache_is_kept_alone(painter):
    painter.keep("small", 1, (10, 10))
    painter.keep("huge", 2, (5000, 5000))
    assert (painter.find("small"), painter.find("huge")) == (None, 2)


def test_countless_tiny_images_are_not_all_kept(painter):
    for number in range(10_000):
        painter.keep(number, number, (1, 1))
    assert painter.find(0) is None


def test_forgetting_all_frees_the_images_and_their_room(painter, page):
    painter.keep("first", 1, LARGE)
    painter.keep("second", 2, LARGE)
    painter.forget_all()
    painter.keep("third", 3, LARGE)
    painter.keep("fourth", 4, LARGE)
    painter.flush()
    assert page.frames == [[["forget", 1], ["forget", 2]]]


def test_a_picture_is_decoded_once_and_stands_in_for_its_next_size(painter, page):
    picture = Blank()
    assert painter.image_of(picture, (10, 10)) is None
    assert painter.image_of(picture, (10, 10)) is None
    painter.flush()
    ((decode,),) = page.frames
    _, number, *request = decode
    assert request == ["<svg/>", 10, 10]
    painter.note_decoded(number)
    assert painter.image_of(picture, (10, 10)) == number
    assert painter.image_of(picture, (20, 20)) == number
    assert painter.pictures_missed == 3
