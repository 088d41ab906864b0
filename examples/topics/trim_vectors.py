"""Cut word vectors down to what the demo needs: `python trim_vectors.py SOURCE OUTPUT`."""

import sys
from pathlib import Path

from textnorm import Analyzer
from textnorm.embeddings.matrices import unit_rows
from textnorm.embeddings.vectors import load_vectors
from textnorm.records import read_records
from textnorm.records.files import atomic_output
from textnorm.studies.comparison.protocol import language_defaults

# These give the sum of words more answers to choose from than the example's own words.
COMMONEST_WORDS = 1000


def main(source: str, output: str) -> None:
    vectors = load_vectors(source, "bn")
    find_words = Analyzer("bn", stem=False)
    records = read_records(Path(__file__).with_name("bn_topics.jsonl"), ["text"])
    texts = [str(record["text"]) for record in records]
    texts += [" ".join(pair) for pair in language_defaults("bn").pairs]
    wanted = set(find_words("\n".join([*texts, *vectors.words[:COMMONEST_WORDS]])))
    words = [word for word in vectors.words if word in wanted]
    matrix, _ = vectors.embed(words)
    with atomic_output(output) as file:
        file.write(f"{len(words)} {vectors.dim}\n".encode())
        for word, vector in zip(words, unit_rows(matrix), strict=True):
            file.write(f"{word} {' '.join(f'{value:.2f}' for value in vector)}\n".encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
