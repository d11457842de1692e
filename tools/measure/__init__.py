"""The benchmark has four parts: `solver`, `window`, `growth` and `web`.

They run `frames`, `idle`, `largest_table` and `response` as separate processes, and read what those print.
"""
