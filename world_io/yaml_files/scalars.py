"""What an unquoted YAML word means.

PyYAML follows YAML 1.1, where the room `on` is true, the room `010` is 8 and `1e-3` is text. Here a word
whose meaning depends on its place becomes a `Bare`, and the field that receives it decides.
"""

import math
import re
from functools import lru_cache

from geometry.layout.scalars import Bare

_INTEGER = re.compile(r"[-+]?[0-9][0-9_]{0,99}(?<!_)")
FLOAT = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?\Z")


def _spellings(word: str, value: bool | float) -> dict[str, object]:
    return {form: Bare(form, value) for form in (word, word.title(), word.upper())}


_WORDS: dict[str, object] = {
    **{k: v for word in ("true", "yes", "on") for k, v in _spellings(word, True).items()},
    **{k: v for word in ("false", "no", "off") for k, v in _spellings(word, False).items()},
    **_spellings(".inf", math.inf),
    **_spellings("+.inf", math.inf),
    **_spellings("-.inf", -math.inf),
    **_spellings(".nan", math.nan),
    ".NaN": Bare(".NaN", math.nan),
    "true": True,
    "false": False,
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
}


@lru_cache(maxsize=1 << 16)
def resolve(text: str) -> object:
    if text in _WORDS:
        return _WORDS[text]
    number: int | float
    if _INTEGER.fullmatch(text):
        number = int(text.replace("_", ""))
    elif FLOAT.match(text):
        number = float(text)
    else:
        return text
    return number if str(number) == text else Bare(text, number)
