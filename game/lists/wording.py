"""No word is needed to read a list, but these few settle what its shape leaves open."""

import re

from game.lists.tokens import NUMBER, PEG, words_of

MOVE_WORDS = {"move", "disk", "disc"}
PLAIN_WORDS = MOVE_WORDS | {"from", "to", "peg", "rod"}

_DISK = r"(?:dis[ck]o?|disque|ring|plate|scheibe|schijf|dysk|диск)"
BEFORE_A_DISK = re.compile(rf"\b{_DISK}(?:[ _]?(?:number|num|no|size)| of size)?\W{{0,9}}$")
# Chinese, Japanese and Korean put the number first.
AFTER_A_DISK = re.compile(" ?(?:[号號][圆圓]?[盘盤]|番の?円盤|번 ?원[반판])")
AFTER_A_COUNT = re.compile(rf" ?{_DISK}")
BEFORE_A_SOURCE = re.compile(r"(?:\b|move)(?:from|source|src)\b\W{0,9}(?:\w+\W{0,9})?$")
BEFORE_A_TARGET = re.compile(r"(?:\b|move)(?:to|onto|target|dest[a-z]{0,9})\b\W{0,9}(?:\w+\W{0,9})?$")
BEFORE_A_SPARE = re.compile(r"\b(?:using|via)\b\W{0,9}(?:\w+\W{0,9})?$")
ARROW = re.compile("[>→⟶➜➔⇒]")
BACKWARD_ARROW = re.compile("[←⟵⇐]|<[-=]")
PLURAL_DISKS = re.compile(r"\b(?:dis[ck]s|rings|discos|disques|scheiben|schijven|дисков)\b")
QUESTION = re.compile(
    r"\?|enter|input|number of|how many|^dis[ck]s\W+$|anzahl|n[uú]mero de|nombre de|введите|输入|入力|입력"
)

_TOWER_OR_CALL = re.compile(r"\b(?:towers? of|the tower|hano[iï])\b|\w\(")
_TARGET_WORD = re.compile(r"(?:\b|move)(?:to|onto|target|dest[a-z]{0,9})\b")
_SOURCE_WORD = re.compile(r"(?:\b|move)(?:from|source|src)\b")
_LOOKS_LIKE_A_MOVE = re.compile(
    r"""\w[-=\ ]{0,9}(?:[-=–—]>|[→⟶➜➔⇒←]|<[-=])[-=\ ]{0,9}(?:\w+\W*$|\w\b|$)    # A -> X
      | ^\W*(?:[-=]>|→)\ ?\w$                                                  # -> C
      | ^\W*mov(?:e|ed|ing)\ (?:the\ )?dis[ck]\b                               # Move disk
      | ^(?:\w+\ to\ \w+|\w{1,2}\ to)$                                         # left to right
      | ^\W*\d+[.):]\ \d\d\W*$                                                 # 4. 31
      | ^\W*(?:[a-z]|[a-e]\w|\w[a-e]|[a-e]+)\W*$                               # AX
      | ^\W*(?:\w[\ ,-]+\w|[a-e](?:\W+[a-e])+)\W*$                             # A 3
    """,
    re.VERBOSE | re.IGNORECASE,
)
_FROM_AND_TO = re.compile(r"\bfrom (?:\w+ ){1,2}to\b", re.IGNORECASE)
_LABELLED_PEG = re.compile(f"{PEG}[:=|]")
_BAR_AFTER_A_NUMBER = re.compile(rf"[^{NUMBER}|]*{NUMBER}\|[ ,{NUMBER}]*")


def is_about_a_tower(shape: str) -> bool:
    """Tell whether a line speaks of several disks, as a title or the trace of a call does."""
    return bool(PLURAL_DISKS.search(shape) or _TOWER_OR_CALL.search(shape))


def is_signposted(shape: str) -> bool:
    """Tell whether a line has an arrow, or a word that moves are commonly written with."""
    return bool(ARROW.search(shape) or words_of(shape) & PLAIN_WORDS)


def is_bare(shape: str) -> bool:
    """Tell whether a line has neither a word nor an arrow."""
    return not words_of(shape) and not ARROW.search(shape)


def is_listing(shape: str) -> bool:
    """Tell whether a line labels its pegs to show their disks, as `A: 3 2  B: 1` and `2 | 1` do."""
    if PEG not in shape:
        return bool(_BAR_AFTER_A_NUMBER.fullmatch(shape))
    all_labelled = len(_LABELLED_PEG.findall(shape)) == shape.count(PEG)
    is_table = shape.startswith(("|", "from")) or f"{PEG}=>" in shape
    return all_labelled and not is_table


def puts_target_first(shape: str) -> bool:
    """Tell whether a line or a heading says `to` before it says `from`."""
    target = _TARGET_WORD.search(shape)
    return bool(target and _SOURCE_WORD.search(shape, target.end()))


def looks_like_a_move(text: str) -> bool:
    """Tell whether a line has the look of a move, whole or broken, whatever pegs it names."""
    if _FROM_AND_TO.search(text) and not is_about_a_tower(text.lower()):
        return True
    return bool(_LOOKS_LIKE_A_MOVE.search(text))
