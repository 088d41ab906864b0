import random

import pytest


def test_spelling_variants_collapse_to_the_first(run, jsonl, prose):
    text = prose(1) + " سال ۱۴۰۲"
    variants = [
        text.replace("ی", "ي").replace("ک", "ك"),
        text.replace("\u200c", " "),
        text.replace("\u200c", ""),
        text.replace("۱۴۰۲", "1402"),
        text.replace("ر", "رَ").replace("س", "سـ"),
        text.replace("\n", "  "),
    ]
    out = run(jsonl([text, *variants]), {"quality": False})
    assert [record["id"] for record in out.kept] == [0]
    assert [(row["text"], row["drop_reason"], row["duplicate_of"]) for row in out.dropped] == [
        (variant, "exact_duplicate", 0) for variant in variants
    ]


def test_bengali_encodings_collapse_but_vowel_signs_keep_words_apart(run, jsonl):
    texts = ["লোক যা\u09df", "ল\u09c7\u09beক যা\u09af\u09bc", "কুল", "কল"]
    out = run(jsonl(texts), {"quality": False}, lang="bn")
    assert out.reasons == {1: "exact_duplicate"}


@pytest.mark.parametrize("lang", ["fa", "bn"])
def test_near_copies_go_and_distinct_documents_stay(lang, run, jsonl, prose):
    originals = [prose(seed, lang, 20) for seed in range(40)]
    copies = []
    for seed, text in enumerate(originals):
        words = text.split(" ")
        del words[random.Random(seed).randrange(len(words))]
        copies.append(" ".join(words) + "\n" + prose(100 + seed, lang, 1))
    relatives = [
        text[: len(text) // 2] + prose(200 + n, lang, 10) for n, text in enumerate(originals)
    ]
    out = run(jsonl(originals + copies + relatives), lang=lang)
    assert [(row["id"], row["drop_reason"], row["duplicate_of"]) for row in out.dropped] == [
        (40 + number, "near_duplicate", number) for number in range(40)
    ]


def test_distinct_pages_that_share_a_long_footer_stay(run, jsonl, prose):
    footer = prose(0, sentences=24)
    assert not run(jsonl([f"{prose(seed, sentences=8)}\n{footer}" for seed in range(1, 9)])).dropped


def test_texts_without_letters_are_copies_only_if_they_are_the_same(run, jsonl):
    out = run(jsonl(["😀", "🎉", "?", "!", "😀"]), {"language": False, "quality": False})
    assert out.reasons == {4: "exact_duplicate"}


def test_a_chain_of_small_changes_does_not_collapse_to_one(run, jsonl, prose):
    lines = prose(1, sentences=80).split("\n")
    out = run(jsonl(["\n".join(lines[start : start + 20]) for start in range(60)]))
    kept = {record["id"] for record in out.kept}
    assert 8 <= len(kept) <= 30
    assert all(row["duplicate_of"] in kept for row in out.dropped)
    assert all(row["id"] - row["duplicate_of"] < 7 for row in out.dropped)


def test_copies_are_found_across_files_and_tasks(run, jsonl, prose):
    for name in "abc":
        jsonl(
            [{"id": f"{name}{seed}", "text": prose(seed)} for seed in range(3)], f"in/{name}.jsonl"
        )
    out = run("in", {"execution": {"tasks": 5}})
    assert {row["id"]: row["duplicate_of"] for row in out.dropped} == {
        f"{name}{seed}": f"a{seed}" for name in "bc" for seed in range(3)
    }


def test_near_deduplication_can_be_switched_off_alone(run, jsonl, prose):
    out = run(jsonl([prose(1), prose(1) + " پایان", prose(1)]), {"deduplicate": {"near": False}})
    assert out.reasons == {2: "exact_duplicate"}
