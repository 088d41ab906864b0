"""The templates whose text takes more than filling in a pattern. Numbers stay as typed."""

import re
from collections.abc import Callable

from textnorm.wikipedia.arguments import Arguments, unnamed
from textnorm.wikipedia.edition import Edition

_NUMBER = re.compile(r"[-−+]?[.٫]?\d[\d.,٫٬/+e]*")
_MULTIPLE_OF_UNIT = re.compile(r"e(\d\d?)(\D.*)")
_HEMISPHERES = ("N", "S", "E", "W")


def read_measure(arguments: Arguments, edition: Edition) -> str:
    """`5|to|8|km|mi` is 5 to 8 kilometres, and `6|ft|2|in|cm` is 6 feet 2 inches."""
    values = unnamed(arguments)
    words: list[str] = []
    for index in range(0, len(values), 2):
        amount, unit = values[index], "".join(values[index + 1 : index + 2])
        # After the unit come the unit to convert to and the precision, which are not shown.
        continues_range = index and values[index - 1] in edition.ranges
        is_subunit = _NUMBER.fullmatch(amount) and unit in edition.units
        if index and not (continues_range or is_subunit):
            break
        if multiple := _MULTIPLE_OF_UNIT.fullmatch(unit):
            amount, unit = f"{amount}×10^{multiple[1]}", multiple[2]
        words += amount, edition.ranges.get(unit) or edition.units.get(unit, unit)
    return " ".join(words).strip().replace(" – ", "–")


def read_date(arguments: Arguments, edition: Edition) -> str:
    """`year|month|day`, of which the last two are optional, with the day first."""
    year, month, day = (
        arguments.get(position) or arguments.get(name, "")
        for position, name in zip("123", ("year", "month", "day"), strict=True)
    )
    if year.isdecimal() and len(year) <= 4 and int(year) in edition.ambiguous_years:
        return "/".join(filter(None, (year, month, day)))
    if month.isdecimal() and len(month) <= 2 and 1 <= int(month) <= len(edition.months):
        month = edition.months[int(month) - 1]
    return " ".join(filter(None, (day.lstrip("0"), month, year)))


def read_coordinates(arguments: Arguments, edition: Edition) -> str:
    """Degrees, minutes and seconds, unless they are shown only beside the page's title."""
    if arguments.get("display") in ("title", "t"):
        return ""
    values = [
        value for value in unnamed(arguments) if value in _HEMISPHERES or _NUMBER.fullmatch(value)
    ]
    if not any(value in _HEMISPHERES for value in values):
        return " ".join(f"{value}°" for value in values)
    text, signs = "", iter("°′″")
    for value in values:
        if value in _HEMISPHERES:
            text, signs = f"{text}{value} ", iter("°′″")
        else:
            text += value + next(signs, "")
    return text.strip()


READERS: dict[str, Callable[[Arguments, Edition], str]] = {
    "measure": read_measure,
    "date": read_date,
    "coordinates": read_coordinates,
}
