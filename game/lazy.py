"""The one table of what is imported on first use, because it is slow to import or not installed everywhere.

`lazy.HomeScreen` imports that name's module, and returns the name from it. Neither mypy nor import-linter
can see through this, so import anything else at the top of its file.
"""

from importlib import import_module
from typing import Any

MODULES = {
    # The command line
    "run_command": "game.cli.arguments",
    "play_in_a_window": "game.frontends.desktop.main_loop",  # pygame
    "detect": "chardet",
    "EncodingEra": "chardet",
    # The save, which most commands do without
    "Progress": "game.storage.progress",
    "export": "game.storage.exporting",
    "report_export": "game.storage.exporting",
    "import_copy": "game.storage.importing",
    "safe_copy": "game.storage.other_saves",
    "load_players": "game.storage.players",
    "PlayerError": "game.storage.players",
    # Migrating an old save
    "to_format_3": "game.storage.formats.format_3",
    "to_format_4": "game.storage.formats.format_4",
    "to_format_5": "game.storage.formats.format_5",
    # Modes
    "mode_for": "game.modes.choose",
    "open_daily_or_endless_for": "game.modes.choose",
    "open_daily_mode": "game.modes.daily",
    "open_endless_mode": "game.modes.endless",
    "open_lesson_mode": "game.modes.lesson",
    "open_level_mode": "game.modes.level",
    "open_rush_mode": "game.modes.rush",
    # What a web page does without, and the speech extra
    "Search": "game.solver.table_search",  # numpy
    "user_data_path": "platformdirs",
    "Context": "prism",
    "PrismError": "prism",
    # The scenery, and a screen for each class in `game.ui.destinations`
    "paint": "game.ui.drawing.places",
    "AllLevelsScreen": "game.ui.screens.levels.all_levels",
    "BadLinkScreen": "game.ui.screens.bad_link",
    "BringProgressScreen": "game.ui.screens.safekeeping",
    "DeletePlayerScreen": "game.ui.screens.players.delete",
    "EditorScreen": "game.ui.screens.editor.screen",
    "FailureScreen": "game.ui.screens.failure",
    "HelpScreen": "game.ui.screens.help.screen",
    "HomeScreen": "game.ui.screens.home.screen",
    "JourneyScreen": "game.ui.screens.journey.screen",
    "KeepProgressScreen": "game.ui.screens.safekeeping",
    "LegendScreen": "game.ui.screens.legend",
    "LevelsScreen": "game.ui.screens.levels.screen",
    "LoadingScreen": "game.ui.screens.loading",
    "MenuScreen": "game.ui.screens.menu.screen",
    "PlayScreen": "game.ui.screens.play.screen",
    "PlayerNameScreen": "game.ui.screens.players.name",
    "PlayersScreen": "game.ui.screens.players.screen",
    "SavedProgressScreen": "game.ui.screens.progress",
    "RecordsScreen": "game.ui.screens.records.screen",
    "ReplayScreen": "game.ui.screens.replay.screen",
    "ResetScreen": "game.ui.screens.reset",
    "review_or_wait": "game.ui.screens.review.waiting",
    "RushLobbyScreen": "game.ui.screens.rush.lobby",
    "RushScreen": "game.ui.screens.rush.screen",
    "StatisticsScreen": "game.ui.screens.records.statistics",
    "UnsavedScreen": "game.ui.screens.unsaved",
    "WatchScreen": "game.ui.screens.watch",
    "WinScreen": "game.ui.screens.play.win",
}


def __getattr__(name: str) -> Any:
    if name not in MODULES:
        raise AttributeError(f"{name} has no row in {__name__}.MODULES")
    return getattr(import_module(MODULES[name]), name)
