"""The only code that knows what the game runs on. `game.ui.frontend` says what a front end gives."""
