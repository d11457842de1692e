"""Help during play, apart from the solver's hint: nudges, a lesson's corrections, and the map."""
