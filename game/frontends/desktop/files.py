"""The player's own files, on the desktop."""

from pathlib import Path

import platformdirs


class DesktopFiles:
    """An export goes straight into Downloads. SDL 2 has no file picker, so a file is given by dropping it."""

    def downloads_folder(self) -> Path:
        return platformdirs.user_downloads_path()

    def hand_over(self, path: Path) -> str:
        return str(path)

    def pick(self) -> None:
        """There is no picker to open."""
