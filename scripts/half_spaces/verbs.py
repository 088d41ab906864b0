"""The verb forms that can follow the prefix می."""

from collections import Counter
from collections.abc import Iterable

PRESENT_ENDINGS = ["م", "ی", "د", "یم", "ید", "ند"]
PAST_ENDINGS = ["م", "ی", "", "یم", "ید", "ند", "ه"]
SPOKEN_ENDINGS = ["ه", "ین", "ن"]
OBJECT_ENDINGS = ["مش", "مت", "دش", "یمش", "ندش", "یدش"]


def paradigms(verbs: Iterable[str]) -> list[tuple[str, set[str]]]:
    """Each stem of each `past#present` pair, with its written forms."""
    found = []
    for past, present in (verb.split("#") for verb in verbs):
        if past.isalpha() and not past.endswith("دن"):
            found.append((past, {past + ending for ending in PAST_ENDINGS}))
        if present.isalpha() and past:
            glide = present + "ی" if present[-1] in "اآو" else present
            for stem in {glide} if present[-1] in "اآ" else {present, glide}:
                found.append((stem, {stem + ending for ending in PRESENT_ENDINGS}))
    return found


def in_use(paradigm: set[str], prefixed: Counter[str]) -> bool:
    """Whether two of its forms were seen after a separate می."""
    return sum(form in prefixed for form in paradigm) >= 2


def spoken(stem: str) -> set[str]:
    return {stem + ending for ending in PRESENT_ENDINGS + SPOKEN_ENDINGS + OBJECT_ENDINGS}


def with_hamza(forms: set[str]) -> set[str]:
    return forms | {form.replace("یی", "ئی") for form in forms}


def without_madda(forms: set[str]) -> set[str]:
    return forms | {"ا" + form[1:] for form in forms if form.startswith("آ")}
