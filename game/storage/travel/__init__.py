"""Progress that travels: a save is exported as one file, and such a file is joined to another save.

`exporting.py` writes the file. An import has three steps: `given_file.py` makes a safe copy of the file,
`contents.py` reads and checks its rows, and `joining.py` adds them to the save. Only the last writes.
"""
