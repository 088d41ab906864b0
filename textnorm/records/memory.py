"""Sparing the allocator needless work."""

from functools import cache

from textnorm.records.blocks import BLOCK_BYTES


@cache
def keep_freed_memory() -> None:
    """Stop glibc from returning each block's memory to the system, and faulting it in again.

    It keeps up to twice the largest allocation that it has freed. This one is never touched.
    """
    bytes(32 * BLOCK_BYTES)
