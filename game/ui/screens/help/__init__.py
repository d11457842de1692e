"""How to play: the rule and the ways to move, and the keys on a page of their own."""
