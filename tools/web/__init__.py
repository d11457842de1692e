"""Build the game as a static web site: `python -m tools.web FOLDER [--serve]`."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # pygame draws the icons
