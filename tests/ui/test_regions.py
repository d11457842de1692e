"""The system's locale decides the language, the marks in a number and the first day of the week."""

import json

import pygame
import pytest

from game import text
from game.locales import REGIONS
from game.ui import destinations as to
from game.ui.drawing import Box
from tests.ui.faults import TIGHTEST, faults_of, missing_glyphs
from tests.ui.player import overhearing
from tools.make_regions import make_table

CHOICES = {
    "fr de-DE": "de",
    "es-419": "es",
    "DE-ch": "de",
    "zh": "zh",
    "zh-CN": "zh",
    "zh-Hans-HK": "zh",
    "zh-Hant": "en",
    "zh-Hant-CN": "en",
    "zh-TW": "en",
    "zh_HK": "en",
    "zh-MO ja": "ja",
    "zh-TW zh en-US": "en",
    "zh-TW zh-CN": "zh",
    "fr": "en",
}


@pytest.fixture
def launch_in(launch, monkeypatch):
    """Starts the game with no locale but what the given variables say."""

    def start(**variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))
        return launch()

    return start


@pytest.mark.parametrize(("locales", "language"), CHOICES.items())
def test_the_first_language_that_the_player_reads_is_chosen(locales, language):
    assert text.best_language(locales.split()) == language


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANGUAGE": "fr", "LANG": "de_DE.UTF-8"}, "de"),
        ({"LANGUAGE": "ja", "LANG": "de_DE.UTF-8"}, "ja"),
        ({"LC_ALL": "fr_FR.UTF-8", "LANG": "de_DE.UTF-8"}, "en"),
        ({"LANGUAGE": "zh_TW:zh", "LANG": "zh_TW.UTF-8"}, "en"),
    ],
)
def test_the_variables_are_read_in_their_order(launch_in, variables, language):
    launch_in(**variables)
    assert text.language() == language


@pytest.mark.skipif(not hasattr(pygame, "IS_CE"), reason="only pygame-ce asks SDL")
@pytest.mark.parametrize(("country", "language"), [("TW", "en"), ("Hant_HK", "en"), (None, "zh")])
def test_with_no_variables_the_system_tells_its_country_too(launch_in, monkeypatch, country, language):
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "zh", "country": country}])
    launch_in()
    assert text.language() == language


def test_the_list_names_simplified_chinese_and_leads_back_to_the_systems_language(launch_in):
    player = launch_in(LANG="de_DE.UTF-8")
    player.click("menu")
    assert "简体中文" in player.text
    player.choose("language", "es")
    assert "Idioma Sistema" in player.text
    player.choose("language", "")
    assert "Sprache System" in player.text
    assert "Level" not in launch_in(LANG="ja_JP.UTF-8").app.window.title


@pytest.mark.slow
@pytest.mark.parametrize("language", text.languages())
@pytest.mark.parametrize("size", TIGHTEST)
def test_the_list_of_languages_fits(player, language, size):
    player.set(language=language, large_text=True, theme="contrast", reduced_motion=True)
    player.resize(size)
    player.app.go.open(to.Menu())
    assert not list(faults_of(player))


@pytest.mark.parametrize(
    ("variables", "written"),
    [
        ({"LANG": "es_ES.UTF-8"}, "1.023,5"),
        ({"LANG": "es_MX.UTF-8"}, "1,023.5"),
        ({"LANGUAGE": "es-419"}, "1,023.5"),
        ({"LANGUAGE": "es", "LANG": "es_MX.UTF-8"}, "1,023.5"),
        ({"LANGUAGE": "fr_FR:de_CH"}, "1'023.5"),
        ({"LANGUAGE": "de", "LANG": "en_US.UTF-8"}, "1.023,5"),
        ({"LANG": "es_CR.UTF-8"}, "1\u00a0023,5"),
        ({"LANG": "C"}, "1,023.5"),
    ],
)
def test_a_number_has_the_regions_marks_but_not_in_the_title(launch_in, variables, written):
    player = launch_in(**variables).open("10")
    assert text.number(1023.5) == written
    assert f"/ {written[:5]} " in player.text
    assert " 0 / 1023 " in player.app.window.title
    with text.in_english():
        assert text.number(1023.5) == "1,023.5"


@pytest.mark.parametrize(
    ("locale", "names", "column"),
    [
        ("en_GB", "Mo Tu We Th Fr Sa Su", 0),
        ("en_US", "Su Mo Tu We Th Fr Sa", 1),
        ("ar_EG", "Sa Su Mo Tu We Th Fr", 2),
    ],
)
def test_a_week_begins_on_the_regions_day(launch_in, locale, names, column):
    player = launch_in(LANG=locale)
    player.app.go.home()
    player.send()
    player.click("records")
    days = [line for line in player.lines() if line.text in names.split()]
    assert [line.text for line in sorted(days, key=lambda line: line.ink.x)] == names.split()
    calendar = player.control("calendar")
    monday = calendar.cells[player.today]
    assert round((monday.x - calendar.box.x) / monday.width) == column


@pytest.mark.slow
def test_the_table_is_babels_and_the_fonts_have_its_marks():
    table = json.loads(REGIONS.read_bytes())
    made = make_table()
    # Babel's data changes from release to release, so only what is settled is compared.
    assert made["numbers"]["es_MX"] == table["numbers"]["es_MX"]
    assert made["first weekdays"]["US"] == table["first weekdays"]["US"]
    for face in ("Regular", "SemiBold", "Bold", "Medium-Tabular", "Bold-Tabular"):
        assert not missing_glyphs("".join(table["numbers"].values()), face)


@pytest.mark.parametrize(
    ("language", "one", "many"),
    [("en", "1 move", "3 moves"), ("de", "1 Zug", "3 Züge"), ("es", "1 jugada", "3 jugadas")],
)
def test_the_title_counts_one_move_in_the_singular(player, language, one, many):
    player.set(language=language)
    assert player.open("1").app.window.title.endswith(f" — 0 / {one} — Hanoi")
    assert player.open("2").app.window.title.endswith(f" — 0 / {many} — Hanoi")


def test_an_input_method_is_told_the_fields_place_in_points(player, monkeypatch):
    window = player.app.window
    monkeypatch.setattr(window.native, "size_in_points", lambda: (640, 360))  # two pixels to a point
    places = []
    with overhearing(pygame.key, "set_text_input_rect", places.append):
        window.take_text(Box(200, 100, 400, 40))
    assert places == [pygame.Rect(100, 50, 200, 20)]
