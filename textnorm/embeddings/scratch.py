"""Temporary folders for files as large as a corpus or a model."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """If it fills up, the error says so: it is often on a smaller disk than the output."""
    with TemporaryDirectory(prefix="textnorm-", ignore_cleanup_errors=True) as folder:
        try:
            yield Path(folder)
        except OSError as error:
            if error.errno not in _NO_ROOM or error.filename:
                raise
            advice = f"{error.strerror}; set TMPDIR to a folder with more room"
            raise OSError(error.errno, advice, gettempdir()) from error
