from pathlib import Path


def test_the_figures_add_up(run, jsonl, prose):
    texts = [prose(1), prose(1), "An English page.", "كتاب كوچك", "", prose(2), "ب" * 3000]
    stats = run(jsonl(texts), {"input": {"max_characters": 2000}}).stats
    assert [tuple(row.values()) for row in stats["funnel"]] == [
        ("input", 7, 2, 5),
        ("language", 5, 1, 4),
        ("quality", 4, 1, 3),
        ("repetition", 3, 0, 3),
        ("deduplicate", 3, 1, 2),
    ]
    assert stats["reasons"]["too_long"] == {"documents": 1, "characters": 3000}
    assert sum(stats["changes_per_rule"].values()) == 3
    assert stats["kept_characters"] == len(prose(1) + prose(2))
    assert {"from": 512, "to": 1023, "kept": 2, "dropped": 1} in stats["lengths"]
    assert set(stats["samples"]) == {*stats["reasons"], "kept"}


def test_samples_do_not_depend_on_how_the_work_is_divided(run, jsonl):
    path = jsonl([f"{'سلام ' * 10}{number}" for number in range(6000)])
    divided = run(path, {"execution": {"tasks": 3}}, output="divided")
    assert divided.stats["samples"] == run(path).stats["samples"]


def test_users_text_stays_text(run, jsonl):
    markup = "<script>alert(1)</script>"
    run(jsonl([{"id": markup, "text": f"{'سلام ' * 9}{markup}"}], "<img src=x>.jsonl"))
    page = Path("out/report.html").read_text()
    assert '<p class="sample" dir="rtl">سلام' in page
    assert "سلام &lt;script&gt;" in page
    assert "<script" not in page
    assert "<img" not in page
