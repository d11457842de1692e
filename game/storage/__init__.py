"""The save: one SQLite file for each player. It knows games, and no mode by name.

`progress` is what the rest of the game sees. `joining` is the one way in which two saves become one.
"""
