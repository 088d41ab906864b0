"""Long runs of one thing: ten times the input must take about ten times as long."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, throughput
from textnorm import Normalizer
from textnorm.datafiles import languages
from textnorm.normalization import available_rules, profiles

SHORT = 20_000
UNITS = [
    *' .a1@#|"«(\r\t\xa0\xad\u200b\u200c\u200d\u0301😀',
    *"كبـەۀﻪ\u064e٤র\u09be\u09df\u0981৷",
    *["a@", "a.", "http://", "www.a/", "\r ", " \n", "0 ", "😀\u200d", "می ", " ها", "ه ای "],
    *["ب\u200c", "ب\u064e", "\u0651\u064e", "\u09cd\u09bc", "\u0981\u09be", "ক |", "ক| ", "ক "],
]
FRAMES = ["{}", "ب{}ب", "ক{}|"]


def run(data: Path) -> Iterator[Row]:
    for lang in languages():
        # Of each group of rules, which can't be on together, the last is taken.
        optional = {rule.group or rule.name: rule.name for rule in available_rules(lang)}
        settings = {profile: Normalizer(lang, profile) for profile in profiles(lang)}
        settings["every rule"] = Normalizer(lang, enable=optional.values())
        for name, normalizer in settings.items():
            growth, speed, text = max(slowest(normalizer), key=lambda row: row[0])
            escaped = ascii(text).replace("|", r"\|")
            work = f"{lang}, {name}: worst growth for 10× the input ({escaped})"
            yield Row(work, growth, f"× (at {speed:.2g} MB/s)", target="about 10×")


def slowest(normalizer: Normalizer) -> Iterator[tuple[float, float, str]]:
    """Runs that go by faster than 20 MB/s are too quick to time, and can't be quadratic."""
    for frame in FRAMES:
        for unit in UNITS:
            short, long = (frame.format(unit * (n // len(unit))) for n in (SHORT // 10, SHORT))
            if (speed := best_speed(normalizer, long)) < 20:
                growth = 10 * best_speed(normalizer, short) / speed
                yield growth, speed, frame.format(f"{unit}...")


def best_speed(normalizer: Normalizer, text: str) -> float:
    return max(throughput(lambda: normalizer, [text]) for _ in range(3))
