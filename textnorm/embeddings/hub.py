"""Finding and downloading the files of a Hugging Face repository."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from textnorm.errors import InputError, needs_extra
from textnorm.records.files import AnyPath
from textnorm.records.formats import extension_of

PREFIX = "hf://"
_REPOSITORY = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
_FILE_EXTENSIONS = (".vec", ".bin", ".txt", ".w2v", ".model", ".kv")
# What a name must hold, by extension, best first: only fastText's .bin has subwords.
_VECTOR_FILES = {
    ".bin": re.compile(r"^(?!.*(pytorch_|training_args|openvino_|adapter_))"),
    ".vec": re.compile(""),
    ".txt": re.compile(r"(?i)vec|glove|embedding|\dd"),
}


def is_repository(source: AnyPath) -> bool:
    """Whether `source` is `hf://...`, or an OWNER/NAME that is no likely slip for a local path."""
    if not isinstance(source, str):
        return False
    return source.startswith(PREFIX) or (
        bool(_REPOSITORY.fullmatch(source))
        and extension_of(source) not in _FILE_EXTENSIONS
        and not Path(source).parent.exists()
    )


def fetch_vectors(source: str, notify: Callable[[str], object]) -> Path:
    """Download the file of word vectors in OWNER/NAME, or the one that hf://OWNER/NAME/FILE is."""
    parts = source.removeprefix(PREFIX).split("/")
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
    for extension, pattern in _VECTOR_FILES.items():
        candidates = (name for name in names if extension_of(name) == extension)
        matches = sorted(filter(pattern.search, candidates))
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise InputError(
                f"{repository}: has several files of vectors ({', '.join(matches[:10])}); "
                f"name one, as in {PREFIX}{repository}/{matches[0]}"
            )
    raise InputError(
        f"{repository}: has no .bin or .vec file of word vectors; "
        f"if it is named otherwise, give {PREFIX}{repository}/FILE"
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
