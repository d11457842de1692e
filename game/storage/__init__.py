"""The save file. Only `Progress` and the values that it holds are used from outside.

Start at `progress.py`. A query reads `picture.py`. A change updates the picture and joins `write_queue.py`,
which writes through `database.py`.
"""
