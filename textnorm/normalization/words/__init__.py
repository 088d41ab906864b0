"""How the rules that see one word, or one gap between words, at a time are run."""
