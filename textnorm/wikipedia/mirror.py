"""Polite requests to Wikimedia's dump server or a mirror of it: one connection, with back-off."""

import time
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from typing import TypeVar
from urllib.parse import quote

from textnorm.errors import TextnormError, needs_extra

with needs_extra("wiki"):
    import requests
    from urllib3.exceptions import InvalidHeader
    from urllib3.util import Retry

Result = TypeVar("Result")

ATTEMPTS = 7
FIRST_WAIT_SECONDS = 2.0
LONGEST_WAIT_SECONDS = 900
TIMEOUT_SECONDS = 60
_PASSING_STATUSES = (408, 429, 500, 502, 503, 504)
_PASSING_FAULTS = (
    requests.ConnectionError,
    requests.Timeout,
    requests.exceptions.ChunkedEncodingError,
)


class DownloadError(TextnormError):
    """A dump can't be found, fetched or verified."""


class Mirror:
    def __init__(self, url: str, contact: str, notify: Callable[[str], object]) -> None:
        self.url = url.rstrip("/")
        self._notify = notify
        self._session = requests.Session()
        about = "; ".join(filter(None, ("Wikipedia corpus builder", quote(contact, safe=" @:/+"))))
        self._session.headers["User-Agent"] = (
            f"textnorm/{version('textnorm')} ({about}) {requests.utils.default_user_agent()}"
        )

    def close(self) -> None:
        self._session.close()

    def text(self, path: str) -> str | None:
        """A small file or a folder's listing, or None if it is not there."""

        def read() -> str | None:
            with self.get(path, accept=404) as response:
                return response.content.decode(errors="replace") if response.ok else None

        return self.persist(path, read)

    def get(self, path: str, *, accept: int, offset: int = 0) -> requests.Response:
        """Start one request. An error status raises, unless it is the one to `accept`."""
        # Offsets count stored bytes, so the server must not compress them again.
        headers = {"Accept-Encoding": "identity"} | (
            {"Range": f"bytes={offset}-"} if offset else {}
        )
        response = self._session.get(
            f"{self.url}/{path}", headers=headers, stream=True, timeout=TIMEOUT_SECONDS
        )
        if not response.ok and response.status_code != accept:
            response.close()
            response.raise_for_status()
        return response

    def persist(
        self, path: str, attempt: Callable[[], Result], progress: Callable[[], int] = lambda: 0
    ) -> Result:
        """Repeat an attempt, with ever longer waits until `progress` reaches a new height."""
        failures, furthest = 0, progress()
        while True:
            try:
                return attempt()
            except requests.RequestException as error:
                failures = 1 if progress() > furthest else failures + 1
                furthest = max(furthest, progress())
                problem = f"{self.url}/{path}: {_describe(error)}"
                wait = max(FIRST_WAIT_SECONDS * 2 ** (failures - 1), _requested_wait(error))
                if not _may_pass(error):
                    raise DownloadError(problem) from error
                if failures == ATTEMPTS or wait > LONGEST_WAIT_SECONDS:
                    raise DownloadError(f"{problem}; run the command later to resume") from error
                self._notify(f"{problem}; trying again in {wait:.0f} s")
                time.sleep(wait)


def _may_pass(error: requests.RequestException) -> bool:
    if isinstance(error, requests.HTTPError):
        return error.response is not None and error.response.status_code in _PASSING_STATUSES
    return isinstance(error, _PASSING_FAULTS) and not isinstance(
        error, requests.exceptions.SSLError
    )


def _requested_wait(error: requests.RequestException) -> float:
    if error.response is not None:
        with suppress(InvalidHeader):
            return Retry().parse_retry_after(error.response.headers.get("Retry-After", "0"))
    return 0


def _describe(error: requests.RequestException) -> str:
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"the server answered {error.response.status_code} {error.response.reason}"
    return "the connection failed" if _may_pass(error) else str(error)
