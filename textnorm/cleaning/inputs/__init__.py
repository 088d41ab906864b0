"""From the files that a user names to the records of each task."""
