"""All that a player reads goes through gettext, and reaches the catalogues."""

import gettext
import io
import re
import sqlite3
from contextlib import closing
from functools import cache, partial

import pytest
from babel.messages import mofile, pofile

from game import text
from game.frontends.desktop import fonts
from game.play.words.naming import date_of, duration, moves_counted, roughly
from game.puzzle import Puzzle
from game.solver import solver_for
from game.ui.controls.keys import BINDINGS, PAD_BINDINGS
from game.ui.drawing import Canvas
from game.ui.drawing.fonts import face_named
from game.ui.drawing.line_breaks import wrap
from tests.ui.faults import TIGHTEST, missing_glyphs
from tests.ui.player import TODAY, overhearing
from tests.ui.tour import tour_of_puzzle, whole_tour
from tools import catalogues

SAME_EVERYWHERE = {"Hanoi", *text.languages().values()}
KEYS_WITHOUT_WORDS = {each.label for each in BINDINGS if not re.search("[a-z]", each.label)}
OTHERS = sorted(set(text.languages()) - {"en"})
TIGHT_WAYS = [(size, "contrast", True) for size in TIGHTEST]
template = cache(catalogues.template)  # it reads all of the source


class Masked(gettext.NullTranslations):
    """Turns every letter outside a placeholder into a dash, so any word that is left was not translated."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return re.sub(r"(\{.*?\})|[a-zA-Z]", lambda found: found[1] or "-", message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular)


class KnownOptimum:
    """Stands in for a level's solver at the start of a game, so that no table is waited for."""

    def __init__(self, level):
        self.optimum = level.optimum

    def distance(self, position):
        return self.optimum

    def route(self, position):
        return self

    def idle_disks(self):
        return set()


def tours_with(*codes):
    """Run a test on the whole tour and on that of each puzzle, each with a save of its own."""
    tours = [partial(tour_of_puzzle, code=code) for code in codes]
    return pytest.mark.parametrize("tour", [whole_tour, *tours], ids=["whole", *codes])


@pytest.mark.slow
@tours_with("cyclic:AACB-CAAC")
def test_no_word_on_any_screen_misses_translation(player, tour):
    masked = Masked()
    shown = set()

    def record(canvas, words, style, *place, **alignment):
        if style.face != "Mono":
            shown.add(words)

    text.use_catalogue(masked)
    for _ in tour(player):
        with overhearing(Canvas, "text", record):
            player.draw_afresh()
    assert shown
    words = {each for each in shown - SAME_EVERYWHERE if re.search(r"[a-z]{2}|[F-Z]{2}", each)}
    assert not {
        each for each in words if not re.fullmatch(r"\S+:[A-E]\S+|.*/folder|.*home|[- ]*W+\??|.*\"W+.*", each)
    }
    names_on_a_pad = {binding.label for binding in PAD_BINDINGS}
    assert masked.asked - KEYS_WITHOUT_WORDS - names_on_a_pad <= {
        catalogues.forms(each.id)[0] for each in template()
    }


@pytest.mark.parametrize("language", OTHERS)
def test_a_catalogue_is_whole_and_compiled_and_the_fonts_can_show_it(language):
    source = text.LOCALES / language / "LC_MESSAGES" / "hanoi.po"
    catalogue = pofile.read_po(io.BytesIO(source.read_bytes()))
    messages = [each for each in catalogue if each.id]
    wanted = {(each.id, each.context) for each in template() if each.id}
    assert {(each.id, each.context) for each in messages} == wanted
    assert not [each.id for each in messages if each.fuzzy or not all(catalogues.forms(each.string))]
    assert not [each.id for each in messages if catalogues.has_wrong_placeholders(each)]
    compiled = mofile.read_mo(io.BytesIO(source.with_suffix(".mo").read_bytes()))
    strings = {form for each in messages for form in catalogues.forms(each.string)}
    assert {form for each in compiled if each.id for form in catalogues.forms(each.string)} == strings
    text.use_catalogue(text.catalogue_for(language))
    for face in ("Regular", "SemiBold", "Bold", "Medium-Tabular", "Bold-Tabular"):
        assert not missing_glyphs("".join(strings), face)


@pytest.mark.slow
@pytest.mark.parametrize("wrong", ["Nivel", "Nivel {nr}", "Nivel {n} {"])
def test_a_translation_with_other_placeholders_is_refused(tmp_path, wrong):
    catalogues.update("ca", tmp_path)
    source = tmp_path / "ca" / "LC_MESSAGES" / "hanoi.po"
    entries = source.read_text(encoding="utf-8").replace(
        '"Level {n}"\nmsgstr ""', f'"Level {{n}}"\nmsgstr "{wrong}"'
    )
    source.write_text(entries, encoding="utf-8")
    with pytest.raises(SystemExit, match="' has other placeholders"):
        catalogues.update("ca", tmp_path)


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "1,234,567|0.5|1 million moves|18.4 quintillion moves|585 billion years|1 Mar 2027"),
        ("de", "1.234.567|0,5|1 Million Züge|18,4 Trillionen Züge|585 Milliarden Jahre|1. März 2027"),
        (
            "es",
            "1.234.567|0,5|1 millón de jugadas|18,4 trillones de jugadas|585.000 millones de años|1 mar 2027",
        ),
        ("ja", "1,234,567|0.5|100万手|1,840京手|5,850億年|2027年3月1日"),
        ("zh", "1,234,567|0.5|100万步|1,840亿亿步|5,850亿年|2027年3月1日"),
    ],
)
def test_numbers_and_dates_are_written_as_each_language_writes_them(language, expected):
    text.use_catalogue(text.catalogue_for(language))
    counts = moves_counted(10**6), moves_counted(2**64 - 1), duration(2**64 - 1)
    assert "|".join([text.number(1_234_567), roughly(0.5), *counts, date_of(TODAY)]) == expected
    assert "3" in roughly(3**64)


@pytest.mark.parametrize(
    ("setting", "title"), [("de_AT.UTF-8", "Der Turm"), ("fr:es_MX", "La torre"), ("fr_FR", "The Tower")]
)
def test_the_game_follows_the_systems_language_until_another_is_chosen(launch, monkeypatch, setting, title):
    monkeypatch.setenv("LANGUAGE", setting)
    player = launch()
    assert player.app.window.title.lower().startswith(title.lower())
    player.click("menu")
    player.choose("language", "ja")
    assert "円盤" in launch().text


@pytest.mark.parametrize("keys", ["h", "h h " * 7], ids=["hint", "win"])
def test_the_menu_changes_the_language_at_once_and_on_the_screen_beneath(launch, keys):
    player = launch()
    player.keys(keys)
    player.click("menu")
    player.choose("language", "zh")
    assert set(re.findall("[A-Za-z]{3,}", player.text)) == {"English", "Deutsch", "Espa"}
    player.keys("ESCAPE")
    assert not re.findall("[a-z]{2}", player.text)
    assert player.at == "Win" or ("号盘" in player.text and player.game.attempt.tally.hints == 1)


def test_news_from_before_the_window_opened_is_translated(launch, home, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    home.mkdir()
    (home / "progress.sqlite3").write_bytes(b"not a database" * 100)
    assert "beschädigt" in launch().text


def test_a_warning_is_translated(launch, path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    launch()
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    assert "Nicht gespeichert" in launch().text


def test_only_a_language_that_needs_a_wide_font_opens_one(launch, monkeypatch):
    open_font = fonts.font

    def latin_only(file, size):
        if "CJK" in file:
            raise FileNotFoundError(file)
        return open_font(file, size)

    monkeypatch.setattr(fonts, "font", latin_only)
    player = launch()
    player.draws_every_frame = True
    player.keys("h ESCAPE ESCAPE")
    assert player.at == "Home"
    player.set(language="ja")
    with pytest.raises(FileNotFoundError):
        player.draw_afresh()


def test_wide_and_latin_glyphs_are_drawn_side_by_side_on_one_line(player):
    def ink(words):
        return fonts.render(words, face_named("Regular"), 40, (255, 255, 255)).get_bounding_rect(64)

    letter, both = ink("H"), ink("H中")
    assert both.width > letter.width + 30 and abs(both.centery - letter.centery) <= 2


@pytest.mark.parametrize("width", range(6, 14))
def test_a_line_without_spaces_breaks_but_not_at_punctuation_or_in_a_word(width):
    sentence = "円盤12を、「ゴール」の棒Cへ（すぐ）運びます。"
    lines = wrap(sentence, len, width)
    assert "".join(lines) == sentence and all(len(line) <= width for line in lines)
    assert not any(line[0] in "、。」）" or line[-1] in "「（" for line in lines)
    assert all(any(word in line for line in lines) for word in ("12", "ゴール"))


def test_a_hints_reason_stays_in_english():
    text.use_catalogue(Masked())
    puzzle = Puzzle.parse("CCA")
    hint = solver_for(puzzle).hint(puzzle.start)
    assert hint.reason.startswith("Disk 1") and hint.explanation().startswith("---- 1")
