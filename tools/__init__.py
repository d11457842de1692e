"""These scripts make the assets and measure the game. Run each as `python -m tools.NAME`."""
