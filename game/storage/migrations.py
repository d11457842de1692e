"""The save format, as the steps that lead to it from an empty file. A released step never changes."""

_TO_FORMAT_1 = (
    """CREATE TABLE attempts (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        puzzle TEXT NOT NULL,
        revision INTEGER NOT NULL,
        won INTEGER NOT NULL,
        day TEXT,
        moves INTEGER NOT NULL,
        seconds REAL NOT NULL,
        undos INTEGER NOT NULL,
        watched INTEGER NOT NULL,
        mapped INTEGER NOT NULL,
        replaces INTEGER
    )""",
    "CREATE INDEX attempts_by_puzzle ON attempts (puzzle)",
    """CREATE TABLE moves (
        attempt INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (attempt, number)
    ) WITHOUT ROWID""",
    """CREATE TABLE hints (
        attempt INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
        position TEXT NOT NULL,
        PRIMARY KEY (attempt, position)
    ) WITHOUT ROWID""",
    "CREATE TABLE lessons (id TEXT PRIMARY KEY) WITHOUT ROWID",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
)

MIGRATIONS = (_TO_FORMAT_1,)
FORMAT_VERSION = len(MIGRATIONS)
