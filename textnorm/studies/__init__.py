"""The two papers' experiments and their reports."""
