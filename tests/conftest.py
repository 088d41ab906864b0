import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

CASES = Path(__file__).parent / "cases"


def pytest_configure(config):
    config.addinivalue_line("markers", "cases(name): give `case` each row of cases/NAME.jsonl")


def pytest_generate_tests(metafunc):
    if marker := metafunc.definition.get_closest_marker("cases"):
        lines = (CASES / f"{marker.args[0]}.jsonl").read_text("utf-8").split("\n")
        cases = [json.loads(line) for line in lines if line]
        metafunc.parametrize("case", [pytest.param(case, id=case["kind"]) for case in cases])
