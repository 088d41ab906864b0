"""Reading and writing users' files: plain text, JSONL and CSV, compressed or not."""

from textnorm.records.formats import read_records

__all__ = ["read_records"]
