"""Make `assets/regions.json` from Babel, which is too slow for a launch: `python -m tools.make_regions`."""

import json

from babel import Locale, localedata
from babel.numbers import get_decimal_symbol, get_group_symbol

from game.locales import MONDAY, REGIONS
from game.text import languages

_NO_BREAK_SPACE = "\u00a0"


def make_table() -> dict[str, object]:
    """Return the numbers that differ from their language's, and the weeks that do not begin on Monday."""
    numbers = {}
    first_weekdays = {}
    for name in sorted(localedata.locale_identifiers()):
        locale = Locale.parse(name)
        if not locale.territory:
            continue
        if locale.first_week_day != MONDAY:
            first_weekdays[locale.territory] = locale.first_week_day
        if locale.language in languages() and _example(locale) != _example(Locale(locale.language)):
            numbers[f"{locale.language}_{locale.territory}"] = _example(locale)
    return {"numbers": numbers, "first weekdays": first_weekdays}


def _example(locale: Locale) -> str:
    thousands_mark = get_group_symbol(locale)
    if thousands_mark.isspace():
        thousands_mark = _NO_BREAK_SPACE  # the fonts have no narrow one
    return f"1{thousands_mark}000{get_decimal_symbol(locale)}5"


if __name__ == "__main__":
    REGIONS.write_text(json.dumps(make_table(), indent=2, sort_keys=True) + "\n", encoding="utf-8")
