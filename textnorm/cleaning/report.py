"""stats.json, and the page that shows it."""

from typing import Any

from textnorm.cleaning.plan import Plan
from textnorm.cleaning.settings import PLACEMENT, language_data
from textnorm.cleaning.tally import KEPT, Tally
from textnorm.cleaning.verdicts import reasons_by_step
from textnorm.normalization import available_rules
from textnorm.reports import render

_VERSION = 1


def summarize(plan: Plan, tally: Tally) -> dict[str, Any]:
    """Lengths are in characters, before normalization."""
    records = tally.documents.total()
    return {
        "version": _VERSION,
        "lang": plan.lang,
        "records": records,
        "kept": tally.documents[KEPT],
        "dropped": records - tally.documents[KEPT],
        "characters": tally.characters.total(),
        "kept_characters": tally.characters[KEPT],
        "funnel": _funnel(plan, tally),
        "reasons": {
            reason: {"documents": tally.documents[reason], "characters": tally.characters[reason]}
            for reasons in reasons_by_step().values()
            for reason in reasons
            if tally.documents[reason]
        },
        "changes_per_rule": dict(sorted(tally.edits.items(), key=lambda row: (-row[1], row[0]))),
        "lengths": _lengths(tally),
        "samples": {
            outcome: [{key: sample[key] for key in sample if key != "lot"} for sample in samples]
            for outcome, samples in sorted(tally.samples.items())
        },
        "inputs": [{"file": source.name, "bytes": source.size} for source in plan.sources],
        "settings": {name: step for name, step in plan.settings.items() if name not in PLACEMENT},
    }


def render_report(stats: dict[str, Any]) -> str:
    return render(
        "cleaning.html",
        stats=stats,
        language=language_data(stats["lang"]),
        steps=reasons_by_step(),
        rule_reasons={rule.name: rule.reason for rule in available_rules(stats["lang"])},
    )


def _funnel(plan: Plan, tally: Tally) -> list[dict[str, Any]]:
    funnel = []
    remaining = tally.documents.total()
    for step, reasons in reasons_by_step().items():
        if plan.settings[step]:
            dropped = sum(tally.documents[reason] for reason in reasons)
            funnel.append(
                {"step": step, "in": remaining, "dropped": dropped, "out": remaining - dropped}
            )
            remaining -= dropped
    return funnel


def _lengths(tally: Tally) -> list[dict[str, int]]:
    used = sorted(map(int, tally.kept_lengths + tally.dropped_lengths))
    return [
        {
            "from": (1 << digits) >> 1,
            "to": (1 << digits) - 1,
            "kept": tally.kept_lengths[str(digits)],
            "dropped": tally.dropped_lengths[str(digits)],
        }
        for digits in (range(used[0], used[-1] + 1) if used else ())
    ]
