"""The folder that holds a corpus. It never has parts of two corpora, and other files stay."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import orjson

from textnorm.errors import ConfigError

FORMAT = "textnorm wiki corpus"
FORMAT_VERSION = 1
ARTICLES = "articles"
SENTENCES = "sentences.txt"
VOCABULARY = "vocab.tsv"
STATS = "stats.json"
UNFINISHED = "UNFINISHED"

_SHARD = re.compile(r"articles-\d{5}\.jsonl\.gz")
_DRAFT = re.compile(r"unfinished-build-[0-9a-f]{12}")


def shard_path(folder: Path, number: int) -> Path:
    return folder / ARTICLES / f"articles-{number:05}.jsonl.gz"


class CorpusFolder:
    """A corpus is built in a draft folder inside this one, and moved up once it is whole."""

    def __init__(self, path: Path, names: list[str]) -> None:
        """`names` are the files to be written beside the articles, in order, with STATS last."""
        self.path = path
        self.names = names
        self.kept_articles: Path | None = None

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """Yield the folder to write in. After a failure, `kept_articles` says what was saved."""
        self._refuse_to_replace_other_files()
        for stale in _matching(self.path, _DRAFT):
            shutil.rmtree(stale)
        draft = self.path / f"unfinished-build-{os.urandom(6).hex()}"
        (draft / ARTICLES).mkdir(parents=True)
        try:
            yield draft
        except BaseException:
            with suppress(OSError):
                self._salvage(draft)
            raise
        self._install(draft, self.names)
        (self.path / UNFINISHED).unlink()

    def _salvage(self, draft: Path) -> None:
        if not _matching(draft / ARTICLES, _SHARD):
            shutil.rmtree(draft)
            return
        self.kept_articles = draft / ARTICLES
        if not (self.path / STATS).exists():  # A finished corpus gives way only to another.
            self._install(draft, [])
            self.kept_articles = self.path / ARTICLES

    def _install(self, draft: Path, names: list[str]) -> None:
        shards = sorted((draft / ARTICLES).iterdir())
        old_files = self._own_files()
        (self.path / ARTICLES).mkdir(exist_ok=True)
        # Until the marker goes, it tells the next run which files are ours.
        _write_marker(draft / UNFINISHED, old_files, names)
        (draft / UNFINISHED).replace(self.path / UNFINISHED)
        for file in old_files:
            file.unlink(missing_ok=True)
        for shard in shards:
            shutil.move(shard, self.path / ARTICLES / shard.name)
        for name in names:
            (draft / name).replace(self.path / name)
        _write_marker(self.path / UNFINISHED, [], names)
        shutil.rmtree(draft)

    def _own_files(self) -> list[Path]:
        """What an earlier run wrote here. STATS is first, as the first that has to go."""
        for manifest in (UNFINISHED, STATS):
            with suppress(OSError, ValueError, LookupError, TypeError):
                record = orjson.loads((self.path / manifest).read_bytes())
                if record["format"] == FORMAT:
                    names = [n for n in (STATS, SENTENCES, VOCABULARY) if n in record["files"]]
                    shards = _matching(self.path / ARTICLES, _SHARD)
                    return [self.path / name for name in names] + shards
        return []

    def _refuse_to_replace_other_files(self) -> None:
        own = self._own_files()
        wanted = [self.path / name for name in self.names]
        if not own:
            wanted += [self.path / UNFINISHED, *_matching(self.path / ARTICLES, _SHARD)]
        if (self.path / ARTICLES).is_file():
            wanted.append(self.path / ARTICLES)
        for file in wanted:
            if file.exists() and file not in own:
                raise ConfigError(
                    f"{file} is not part of a corpus that textnorm built here; "
                    "move it, or choose another folder"
                )


def _write_marker(path: Path, old_files: list[Path], names: list[str]) -> None:
    files = sorted({*names, *(file.name for file in old_files)})
    path.write_bytes(orjson.dumps({"format": FORMAT, "version": FORMAT_VERSION, "files": files}))


def _matching(folder: Path, name: re.Pattern[str]) -> list[Path]:
    return [path for path in folder.glob("*") if name.fullmatch(path.name)]
