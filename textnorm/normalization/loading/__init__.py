"""From YAML to rules. Every mistake is reported with its file and its entry."""
