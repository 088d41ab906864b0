"""Writing a set of files that belong together."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from textnorm.errors import ConfigError
from textnorm.records.files import atomic_output


@contextmanager
def output_files(folder: Path, names: Sequence[str], source: Path) -> Iterator[list[BinaryIO]]:
    """Open files in `folder`, none of which replaces an older one until all are written.

    Enter it before a long run, so that a folder that can't be written is reported at once.
    """
    paths = [folder / name for name in names]
    for path in paths:
        if path.exists() and source.exists() and path.samefile(source):
            raise ConfigError(f"{path} is the input, and would be replaced; choose another folder")
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with ExitStack() as stack:
            files = [stack.enter_context(atomic_output(path)) for path in paths]
            yield files
            for file in files:
                file.flush()
    except BaseException:
        if is_new:
            with suppress(OSError):
                folder.rmdir()
        raise
