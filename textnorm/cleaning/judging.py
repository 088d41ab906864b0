"""Passing a shard through the steps, and noting for each record its new text or why it goes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any, BinaryIO

import orjson
import regex
from datatrove.data import Document

from textnorm.cleaning.duplicates.steps import SignDocuments
from textnorm.cleaning.inputs.records import Record
from textnorm.cleaning.plan import Plan
from textnorm.cleaning.steps import LanguageFilter, NormalizeText, QualityFilter, RepetitionFilter
from textnorm.cleaning.verdicts import Drop, check
from textnorm.records.files import open_input

_VISIBLE = r"[^\s\p{Cc}\p{Cf}]"


def judge(
    plan: Plan, records: Iterable[Record], file: BinaryIO, signatures: Path, rank: int
) -> Counter[str]:
    """Write one verdict a record, in order, and return the normalizer's edits."""
    verdicts = _Verdicts(file)
    steps = _build_steps(plan, signatures, verdicts)
    documents = _documents(plan, records, verdicts)
    for step in steps:
        documents = step(documents, rank, plan.shards)
    for document in documents:
        verdicts.add(document.text)
    return sum((step.edits for step in steps if isinstance(step, NormalizeText)), Counter())


def _build_steps(plan: Plan, signatures: Path, verdicts: "_Verdicts") -> list[Any]:
    lang, settings = plan.lang, plan.settings
    steps: list[Any] = []
    if settings["language"]:
        steps.append(LanguageFilter(lang, verdicts, **settings["language"]))
    if plan.normalizer:
        steps.append(NormalizeText(plan.normalizer, verdicts))
    if settings["quality"]:
        steps.append(QualityFilter(lang, verdicts, **settings["quality"]))
    if settings["repetition"]:
        steps.append(RepetitionFilter(lang, verdicts, **settings["repetition"]))
    if settings["deduplicate"]:
        steps.append(SignDocuments(signatures, lang, **settings["deduplicate"]))
    return steps


def read_verdicts(path: Path) -> Iterator[str | Drop]:
    with open_input(path) as file:
        for verdict in map(orjson.loads, file):
            yield verdict if isinstance(verdict, str) else Drop(*verdict)


class _Verdicts(nullcontext["_Verdicts"]):
    """Every filter's exclusion writer. Steps take one document at a time, so the order holds."""

    def __init__(self, file: BinaryIO) -> None:
        super().__init__(self)
        self._file = file

    def add(self, verdict: str | Drop) -> None:
        value = verdict if isinstance(verdict, str) else list(verdict)
        self._file.write(orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE))

    def write(self, document: Document, rank: int) -> None:
        self.add(Drop(document.metadata["filter_reason"], document.metadata["filter_detail"]))


def _documents(plan: Plan, records: Iterable[Record], verdicts: _Verdicts) -> Iterator[Document]:
    schema, limits = plan.schema, plan.settings["input"]
    find_visible = regex.compile(_VISIBLE).search
    for record in records:
        text = schema.text(record)
        if record.problem:
            verdicts.add(Drop("unreadable", record.problem))
        elif not find_visible(text):
            verdicts.add(Drop("empty"))
        elif drop := check(limits, "characters", len(text), "too_long"):
            verdicts.add(drop)
        else:
            yield Document(text, schema.id(record))
