import random

import pytest

TOPICS = (
    ("سیب", "انار", "انگور", "هلو", "گیلاس", "خرما"),
    ("اسب", "گربه", "روباه", "پلنگ", "خرس", "آهو"),
    ("تهران", "شیراز", "تبریز", "یزد", "رشت", "کرمان"),
)


@pytest.fixture(scope="session")
def topics():
    return TOPICS


@pytest.fixture(scope="session")
def sentences():
    """Each sentence keeps to one topic, which any working model learns."""
    choose = random.Random(0)
    return [choose.choices(choose.choice(TOPICS), k=8) for _ in range(4000)]


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture(scope="session")
def mutate():
    pieces = [b"", b"\0", b"\n", b"\r", b" ", b"\t", b'"', b",", b";", b":", b"\xff" * 4, b"9" * 12]

    def mutate(data, choose):
        for _ in range(choose.randint(1, 3)):
            start = choose.randrange(min(len(data), choose.choice((100, 10_000))) + 1)
            piece = choose.choice([*pieces, choose.randbytes(1)])
            data = data[:start] + piece + data[start + choose.choice((0, len(piece), 5)) :]
        return data

    return mutate
