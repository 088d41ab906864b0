"""`textnorm clean` beside FineWeb-2's datatrove job, and what its defaults keep and remove."""

import gzip
import json
import random
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from benchmarks.harness import TEXTNORM, Row, corpora, run_command

# The Persian peer, spaCy, is so slow that a larger sample would take minutes.
SAMPLE_BYTES = {"fa": 3_000_000, "bn": 30_000_000}
PEERS = {"same": "the same job, with datatrove's steps", "bare": "FineWeb-2's steps alone"}
FULL_LENGTH_WORDS = 100
PLANTED = 300
# Spellings that a reader takes for the same text.
RESPELLINGS = {
    "fa": [("ی", "ي"), ("ک", "ك"), ("\u200c", " "), ("۱", "1"), ("أ", "ا"), ("س", "سـ")],
    "bn": [("\u09df", "\u09af\u09bc"), ("\u09cb", "\u09c7\u09be"), ("১", "1"), (" ", "  ")],
}
# FineWeb-2's settings. Between the published ends, the limits for 5- to 10-grams are interpolated.
FINEWEB = {
    "fa": ("fas_Arab", (2, 9), 0.812, 0.246, 0.2, (0.189, 0.164, 0.143), (0.157, 0.107)),
    "bn": ("ben_Beng", (3, 24), 0.8, 0.203, 0.125, (0.177, 0.158, 0.147), (0.118, 0.073)),
}


def run(data: Path) -> Iterator[Row]:
    for lang in FINEWEB:
        articles = {
            name: documents(text) for name, text in corpora(data, lang).items() if "news" in name
        }
        shuffled = [article for group in articles.values() for article in group]
        random.Random(0).shuffle(shuffled)
        with tempfile.TemporaryDirectory() as scratch:
            yield from speed(lang, shuffled, Path(scratch))
            yield from planted_copies(lang, shuffled, Path(scratch))
            for name, group in articles.items():
                yield articles_kept(lang, name, group, Path(scratch))


def documents(text: str) -> list[str]:
    return [document.strip("\n") for document in text.split("\n\n") if document.strip()]


def write_jsonl(path: Path, texts: Iterable[str]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        for number, text in enumerate(texts):
            print(json.dumps({"id": number, "text": text}, ensure_ascii=False), file=file)
    return path


def speed(lang: str, articles: list[str], scratch: Path) -> Iterator[Row]:
    mean_bytes = sum(len(article.encode()) for article in articles) // len(articles)
    sample = write_jsonl(scratch / "sample.jsonl", articles[: SAMPLE_BYTES[lang] // mean_bytes])
    size = sample.stat().st_size / 1e6
    ours = run_command(TEXTNORM, "clean", sample, "--lang", lang, "-j1", "-o", scratch / "ours")
    for peer, description in PEERS.items():
        theirs = run_command(sys.executable, "-m", __name__, peer, lang, sample, scratch / peer)
        yield Row(
            f"clean, {lang}, {size:.0f} MB, with start-up",
            size / ours.cpu_seconds,
            "MB/s",
            description,
            size / theirs.cpu_seconds,
            "≥ 2×" if peer == "same" else "",
        )


def drop_reasons(lang: str, texts: list[str], scratch: Path) -> list[str | None]:
    from textnorm.cleaning import clean

    path, output = write_jsonl(scratch / "texts.jsonl", texts), scratch / "cleaned"
    clean([path], lang, output, jobs=2)
    reasons: list[str | None] = [None] * len(texts)
    for shard in (output / "dropped").iterdir():
        for record in map(json.loads, gzip.decompress(shard.read_bytes()).splitlines()):
            reasons[record["id"]] = record["drop_reason"]
    return reasons


def articles_kept(lang: str, name: str, articles: list[str], scratch: Path) -> Row:
    full = [text for text in dict.fromkeys(articles) if len(text.split()) >= FULL_LENGTH_WORDS]
    kept = drop_reasons(lang, full, scratch).count(None)
    return Row(
        f"clean, {name}: full-length articles kept", 100 * kept / len(full), "%", target="≥ 95"
    )


def planted_copies(lang: str, articles: list[str], scratch: Path) -> Iterator[Row]:
    candidates = [text for text in articles if len(text.split()) >= FULL_LENGTH_WORDS]
    candidates = candidates[: 3 * PLANTED]
    reasons = drop_reasons(lang, candidates, scratch)
    good = [text for text, reason in zip(candidates, reasons, strict=True) if reason is None]
    originals, others = good[:PLANTED], good[PLANTED:]
    chance = random.Random(1)
    kinds = {
        "respelled copies": [respell(text, lang) for text in originals],
        "copies with 2% of words changed": [reword(text, 0.02, chance) for text in originals],
        "copies without their last tenth": [text[: len(text) * 9 // 10] for text in originals],
        "distinct articles that share a third": [
            f"{text[: len(text) // 3]}\n{other}"
            for text, other in zip(originals, others, strict=False)
        ],
    }
    for kind, copies in kinds.items():
        reasons = drop_reasons(lang, originals + copies, scratch)[len(originals) :]
        removed = sum(reason in ("exact_duplicate", "near_duplicate") for reason in reasons)
        yield Row(f"clean, {lang}: {kind}, removed as duplicates", 100 * removed / len(copies), "%")


def respell(text: str, lang: str) -> str:
    for usual, variant in RESPELLINGS[lang]:
        text = text.replace(usual, variant)
    return text


def reword(text: str, share: float, chance: random.Random) -> str:
    words = text.split(" ")
    for position in chance.sample(range(len(words)), round(len(words) * share)):
        words[position] = chance.choice(words)
    return " ".join(words)


def run_fineweb(peer: str, lang: str, sample: Path, output: Path) -> None:
    """datatrove's filters and MinHash, with FineWeb-2's settings and tokenizers.

    The `same` job first filters by language and normalizes, with textnorm. Both peers are spared
    exact deduplication, counting the edits, and the report.
    """
    from datatrove.executor import LocalPipelineExecutor
    from datatrove.pipeline import dedup, filters
    from datatrove.pipeline.readers import JsonlReader
    from datatrove.pipeline.writers import JsonlWriter
    from datatrove.utils.hashing import HashConfig
    from datatrove.utils.text import TextNormConfig
    from loguru import logger

    from textnorm.stoplists import builtin_stopwords

    logger.disable("datatrove")
    language, lengths, alphabetic, lines, punctuated, top, (most, least) = FINEWEB[lang]
    minhash = dedup.MinhashConfig(
        hash_config=HashConfig(hash_fc="xxhash", precision=64),
        norm_config=TextNormConfig(norm_unicode_diacritics=False),
    )

    def writer(name: str) -> JsonlWriter:
        return JsonlWriter(f"{output}/{name}")

    first = [
        JsonlReader(str(sample.parent), glob_pattern=sample.name),
        *(first_steps(lang) if peer == "same" else ()),
        filters.GopherRepetitionFilter(
            dup_line_frac=lines,
            dup_para_frac=0,
            dup_line_char_frac=0,
            dup_para_char_frac=0,
            top_n_grams=tuple(enumerate(top, 2)),
            dup_n_grams=tuple((5 + step, most + (least - most) * step / 5) for step in range(6)),
            language=language,
            exclusion_writer=writer("repetition"),
        ),
        filters.FineWebQualityFilter(
            line_punct_thr=punctuated,
            short_line_thr=999,
            char_duplicates_ratio=0.1,
            language=language,
            exclusion_writer=writer("lines"),
        ),
        filters.GopherQualityFilter(
            min_avg_word_length=lengths[0],
            max_avg_word_length=lengths[1],
            max_non_alpha_words_ratio=alphabetic,
            stop_words=list(builtin_stopwords(lang)),
            language=language,
            exclusion_writer=writer("quality"),
        ),
        JsonlWriter(f"{output}/filtered", compression=None),
        dedup.MinhashDedupSignature(f"{output}/signatures", minhash, language),
    ]
    buckets = dedup.MinhashDedupBuckets(f"{output}/signatures", f"{output}/pairs", config=minhash)
    last = [
        JsonlReader(f"{output}/filtered"),
        dedup.MinhashDedupFilter(f"{output}/copies", writer("duplicates")),
        writer("kept"),
    ]
    stages = [
        (first, 1),
        ([buckets], minhash.num_buckets),
        ([dedup.MinhashDedupCluster(f"{output}/pairs", f"{output}/copies", minhash)], 1),
        (last, 1),
    ]
    for number, (pipeline, tasks) in enumerate(stages):
        LocalPipelineExecutor(pipeline, tasks, 1, f"{output}/logs/{number}").run()


def first_steps(lang: str) -> list[object]:
    from textnorm import Normalizer
    from textnorm.cleaning import LanguageFilter

    normalizer = Normalizer(lang)

    def normalize(documents: Iterable[Any], rank: int, world_size: int) -> Iterator[Any]:
        for document in documents:
            document.text = normalizer(document.text)
            yield document

    return [LanguageFilter(lang), normalize]


if __name__ == "__main__":
    run_fineweb(sys.argv[1], sys.argv[2], Path(sys.argv[3]), Path(sys.argv[4]))
