"""The save file. Only `Progress` and the values that it holds are used from outside."""
