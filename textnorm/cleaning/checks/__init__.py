"""The filters as plain objects: each takes a text, and returns why it is dropped or None."""
