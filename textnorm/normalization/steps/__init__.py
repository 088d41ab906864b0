"""The kinds of step that rules are made of. A step knows what to change, and not where to look."""
