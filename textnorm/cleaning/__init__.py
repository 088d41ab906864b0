"""Corpus cleaning: checks as plain objects, datatrove steps made of them, and the whole job."""

from textnorm.errors import needs_extra

with needs_extra("clean"):
    from textnorm.cleaning.checks.language import LanguageCheck
    from textnorm.cleaning.checks.quality import QualityCheck
    from textnorm.cleaning.checks.repetition import RepetitionCheck
    from textnorm.cleaning.duplicates.steps import (
        ChooseDuplicates,
        DuplicateFilter,
        PairCandidates,
        SignDocuments,
    )
    from textnorm.cleaning.runner import Outcome, clean
    from textnorm.cleaning.steps import (
        DatatroveTokenizer,
        LanguageFilter,
        MaskContacts,
        NormalizeText,
        QualityFilter,
        RepetitionFilter,
    )
    from textnorm.cleaning.verdicts import Drop

__all__ = [
    "ChooseDuplicates",
    "DatatroveTokenizer",
    "Drop",
    "DuplicateFilter",
    "LanguageCheck",
    "LanguageFilter",
    "MaskContacts",
    "NormalizeText",
    "Outcome",
    "PairCandidates",
    "QualityCheck",
    "QualityFilter",
    "RepetitionCheck",
    "RepetitionFilter",
    "SignDocuments",
    "clean",
]
