"""Formulas often are a sentence's subject, so the simple ones are kept as plain text."""

import re

_MAX_GROUP_DEPTH = 4
_SET_BRACE = re.compile(r"\\([{}])")
_STYLE = re.compile(r"\\(?:math[a-z]{2,4}|text[a-z]{0,2}|mbox|operatorname|boldsymbol)(?![a-z]) *+")
_COMMAND = re.compile(r"\\([A-Za-z]++|.)")
_FRACTION = re.compile(r"\\[dt]?frac *+\{([^{}]*+)\} *+\{([^{}]*+)\}")
# A fraction's two groups wait until neither holds another.
_GROUP = re.compile(r"([_^√]?)(?<!frac)(?<!\})\{([^{}]*+)\}")
_SPACE_BEFORE_GROUP = re.compile(r" (?<=[c}√] )(?=\{)")
_UNREAD = re.compile(r"[\\{}]|√\[|\(\)")
_SPACE_BEFORE_MARK = re.compile(r" (?=[.,)])")
_SET_BRACES = {"{": "⦃", "}": "⦄"}


def formula_text(tex: str, symbols: dict[str, str]) -> str:
    r"""TeX as one line of plain text, or nothing if a command in it has no plain form.

    >>> formula_text(r"\frac{\sqrt{3}}{4} a^{n+1}", {"sqrt": "√"})
    '(√3)/4 a^(n+1)'
    """
    text = _STYLE.sub("", _SET_BRACE.sub(lambda brace: _SET_BRACES[brace[1]], tex))
    text = _COMMAND.sub(lambda command: symbols.get(command[1], command[0]), text)
    text = _SPACE_BEFORE_GROUP.sub("", text)
    for _ in range(_MAX_GROUP_DEPTH):
        if "{" not in text:
            break
        text = _FRACTION.sub(lambda parts: f"{_operand(parts[1])}/{_operand(parts[2])} ", text)
        text = _GROUP.sub(_ungroup, text)
    if _UNREAD.search(text):
        return ""
    for brace, disguise in _SET_BRACES.items():
        text = text.replace(disguise, brace)
    return _SPACE_BEFORE_MARK.sub("", " ".join(text.split()))


def _ungroup(group: re.Match[str]) -> str:
    return group[1] + _operand(group[2]) if group[1] else group[2]


def _operand(text: str) -> str:
    text = text.strip()
    return text if text.isalpha() or text.isdecimal() else f"({text})"
