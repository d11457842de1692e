"""The benchmark has three parts: `solver`, `window` and `growth`.

They run `frames`, `idle`, `largest_table` and `response` as separate processes, and read what those print.
"""
