"""Finding and downloading the files of a Hugging Face repository."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path

from textnorm.errors import InputError, needs_extra

_PREFIX = "hf://"
_REPOSITORY = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
_COMPRESSION = r"(\.(gz|bz2|xz|zst))?$"
_FILE_NAME = re.compile(rf"\.(vec|bin|txt|w2v|model|kv){_COMPRESSION}")
# In order of preference: a fastText model has subwords, and its .vec file has none.
_VECTOR_FILES = (
    re.compile(rf"^(?!.*(pytorch_|training_args|openvino_|adapter_)).*\.bin{_COMPRESSION}"),
    re.compile(rf"\.vec{_COMPRESSION}"),
    re.compile(rf"(?i)(vec|glove|embedding|\dd).*\.txt{_COMPRESSION}"),
)


def is_repository(source: str | PathLike[str]) -> bool:
    """Whether `source` is `hf://...`, or an OWNER/NAME that is no likely slip for a local path."""
    if not isinstance(source, str):
        return False
    return source.startswith(_PREFIX) or (
        bool(_REPOSITORY.fullmatch(source))
        and not _FILE_NAME.search(source)
        and not Path(source).parent.exists()
    )


def fetch_vectors(source: str, notify: Callable[[str], object]) -> Path:
    """Download the file of word vectors in OWNER/NAME, or the one that hf://OWNER/NAME/FILE is."""
    parts = source.removeprefix(_PREFIX).split("/")
    repository, name = "/".join(parts[:2]), "/".join(parts[2:])
    return download(repository, name or _choose(repository, list_files(repository)), notify)


def list_files(repository: str) -> list[str]:
    """The repository's files or, when the hub can't be reached, those downloaded before."""
    with needs_extra("embeddings"):
        from huggingface_hub import list_repo_files, scan_cache_dir
        from huggingface_hub.errors import CacheNotFound
    try:
        with _hub_errors(repository):
            return list_repo_files(repository)
    except InputError:
        with suppress(CacheNotFound):
            for cached in scan_cache_dir().repos:
                if cached.repo_id == repository and (main := cached.refs.get("main")):
                    folder = main.snapshot_path
                    return [file.file_path.relative_to(folder).as_posix() for file in main.files]
        raise


def download(repository: str, name: str, notify: Callable[[str], object]) -> Path:
    """The path of a file in the hub's cache. `notify` is told its size before any download."""
    with needs_extra("embeddings"):
        from huggingface_hub import hf_hub_download, try_to_load_from_cache
    with _hub_errors(repository):
        if isinstance(cached := try_to_load_from_cache(repository, name), str):
            return Path(cached)
        size = hf_hub_download(repository, name, dry_run=True).file_size
        amount = f"{size / 1e6:,.1f} MB" if size else "size unknown"
        notify(f"Downloading {name} from {repository} ({amount})")
        return Path(hf_hub_download(repository, name))


def _choose(repository: str, names: list[str]) -> str:
    for pattern in _VECTOR_FILES:
        matches = sorted(filter(pattern.search, names))
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise InputError(
                f"{repository}: has several files of vectors ({', '.join(matches[:10])}); "
                f"name one, as in {_PREFIX}{repository}/{matches[0]}"
            )
    raise InputError(
        f"{repository}: has no .bin or .vec file of word vectors; "
        f"if it is named otherwise, give {_PREFIX}{repository}/FILE"
    )


@contextmanager
def _hub_errors(repository: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the hub's HTTP library, and so its errors, differ by version
        reason = str(error).strip().partition("\n")[0] or type(error).__name__
        raise InputError(
            f"{repository}: not a local file, and Hugging Face did not supply it: {reason}"
        ) from error
