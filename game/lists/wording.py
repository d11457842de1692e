"""The words that say which peg a move is from and which it is to, and a few others that a reader needs."""

import re
from itertools import pairwise
from typing import NamedTuple

from game.lists.tokens import NUMBER, PEG, words_of

PLAIN_WORDS = {
    "move", "moved", "moving", "disk", "disc", "from", "to", "peg", "rod", "tower", "the", "top",
    "small", "smallest", "medium", "large", "largest", "big", "biggest",
}  # fmt: skip

_FROM = "from|off|leaving|von|vom|de|del|desde|da|van|från|depuis|из|с"
_TO = "to|towards?|onto|into|nach|auf|zu|zum|al|hacia|hasta|à|vers|para|naar|till|на"
_SOURCE = "source|src|origin|quelle|origen|origem"
_TARGET = "target|destination|dest|dst|ziel|destino"
_DISK = r"dis[ck]o?|disque|ring|plate|scheibe|schijf|dysk|диск"
PEG_NOUN = "peg|rod|pole|post|tower|stack|pillar|pin|stapel|stab|turm|torre|poste|柱子|柱|棒|塔|杆"


class Signpost(NamedTuple):
    """A signpost marks the source or the target, in the wording around a name, which is written `@`."""

    source: re.Pattern[str]
    target: re.Pattern[str]


def _leading(words: str) -> str:
    """Return a pattern for a word before a name, as in `from A`, `moveFrom=A` and `from the peg A`."""
    filler = r"(?:(?:the|la|el|dem|der|den) )?(?:(?!mov)[^\W_]+[\W_]+)?"
    return rf"(?:(?<![^\W_])|move)(?:{words})(?:{PEG_NOUN})?(?:[\W_]+{filler}(?:{PEG_NOUN}|t)?)?@"


def _signpost(source: str, target: str) -> Signpost:
    return Signpost(re.compile(source), re.compile(target))


# An earlier one outranks a later: `from target C to source A` calls the pegs by their roles.
SIGNPOSTS = (
    _signpost(
        rf"{_leading(_FROM)}|[从從自]\w{{0,2}} ?@|@ ?\w?(?:から|에서)",
        rf"{_leading(_TO)}|[到至向]\w{{0,2}} ?@|@ ?\w?(?:へ|に|まで|으로|로|까지)",
    ),
    _signpost(r"←\W*(?:\w+ )?@", r"→\W*(?:\w+ )?@"),
    _signpost(
        rf"{_leading(_SOURCE)}|(?:移動元|源|起始|起点)\w?\W*@",
        rf"{_leading(_TARGET)}|(?:移動先|目标|目的|终点)\w?\W*@",
    ),
)
BEFORE_A_SPARE = re.compile(_leading("using|via"))
NAMES_A_DISK = re.compile(
    rf"\b(?:(?:{_DISK})(?:[ _]?(?:number|num|no|size|id)| of size)?\W{{0,9}}|d)@"
    r"|第@[个個][圆圓]?[盘盤]"
    r"|(?:[圆圓円]?[盘盤]子?|원반) ?@|@ ?(?:[号號][圆圓]?[盘盤]|番の?円盤|枚目|번 ?원[반판])"
)
IS_NO_DISK = re.compile(rf"@ ?(?:{_DISK}|[个枚])|\[@\]|^:@:$")  # `1 disk`, R's `[1]`, or a time


def _title(words: str) -> re.Pattern[str]:
    """Return a pattern for a column's whole title, such as `From`, `from_peg` or `Target rod`."""
    extra = rf"(?:{PEG_NOUN}|moved?|id|no|number|size)"
    return re.compile(rf"(?:{extra}[ _-]?)?(?:{words})(?:[ _-]?{extra}){{0,2}}[ .:#]*", re.IGNORECASE)


SOURCE_TITLE = _title(f"{_FROM}|{_SOURCE}|start|从|起点|起始|源|から|移動元")
TARGET_TITLE = _title(f"{_TO}|{_TARGET}|end|到|终点|目标|へ|移動先")
MOVE_TITLE = _title(r"move|action|zug|movimiento|移动|移動|from\W+to")
DISK_TITLE = _title(f"{_DISK}|圆盘|盘子|円盤")
TARGET_BEFORE_SOURCE = re.compile(
    rf"\b(?:{_TO}|{_TARGET})(?:[\W_]|\bt[dh]\b|{PEG_NOUN})+(?:{_FROM}|{_SOURCE})(?![a-z])", re.IGNORECASE
)

_ABOUT_A_TOWER = re.compile(
    r"\b(?:dis[ck]s|rings|discos|disques|scheiben|дисков|towers? of|the tower|hano[iï])\b|\b(?!move)\w+\("
)
_LOOKS_LIKE_A_MOVE = re.compile(
    r"""\w\ ?(?:[-=–—]+>|[→←]|<[-=])\ ?(?:\w+\W*$|\w\b|$)    # A -> X
      | ^\W*(?:[-=]>|→)\ ?\w$                               # -> C
      | ^\W*mov(?:e|ed|ing)\ (?:the\ )?d(?:is[ck]\b|\d)     # Move disk
      | ^(?:\w+\ to\ \w+|\w{1,2}\ to)$                      # left to right
      | ^\W*(?:[a-z]|[a-e]\w|\w[a-e]|[a-e]+)\W*$            # AX
      | ^\W*(?:\w[\ ,-]+\w|[a-e](?:\W+[a-e])+)\W*$          # A 3
    """,
    re.VERBOSE | re.IGNORECASE,
)
_FROM_AND_TO = re.compile(r"\bfrom (?:\w+ ){1,2}to\b", re.IGNORECASE)
_LABELLED_PEG = re.compile(f"{PEG}[:=|]")


def surroundings(shape: str) -> list[str]:
    """Return the wording around each column of a shape, with `@` in the column's place."""
    texts = re.split(f"[{PEG}{NUMBER}]", shape.replace("@", " "))
    return [f"{before[-40:]}@{after[:40]}" for before, after in pairwise(texts)]


def is_about_a_tower(shape: str) -> bool:
    """Tell whether a line speaks of several disks, as a title or the trace of a call does."""
    return bool(_ABOUT_A_TOWER.search(shape))


def states_a_direction(shape: str) -> bool:
    """Tell whether a line has an arrow, or a word for `from` or `to`, at one of its columns."""
    return any(sign.search(around) for around in surroundings(shape) for post in SIGNPOSTS for sign in post)


def is_signposted(shape: str) -> bool:
    """Tell whether a line's wording says that it is a move."""
    return states_a_direction(shape) or "move" in words_of(shape)


def is_bare(shape: str) -> bool:
    """Tell whether a line has neither a word nor an arrow."""
    return not words_of(shape) and "→" not in shape and "←" not in shape


def is_listing(shape: str) -> bool:
    """Tell whether a line labels its pegs to show their disks, as `A: 3 2  B: 1` does."""
    return 0 < len(_LABELLED_PEG.findall(shape)) == shape.count(PEG) and not shape.startswith(("|", "from"))


def looks_like_a_move(text: str) -> bool:
    """Tell whether a line has the look of a move, whole or broken, whatever pegs it names."""
    if _FROM_AND_TO.search(text) and not is_about_a_tower(text.lower()):
        return True
    return bool(_LOOKS_LIKE_A_MOVE.search(text))
