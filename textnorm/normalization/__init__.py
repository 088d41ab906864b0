"""Normalization: a rule engine that knows no language, and the loader of the rules it runs."""

from textnorm.normalization.alignment import Alignment, Edit
from textnorm.normalization.loading.catalogue import available_rules
from textnorm.normalization.loading.profiles import profiles
from textnorm.normalization.normalizer import Normalizer
from textnorm.normalization.rules import Rule

__all__ = ["Alignment", "Edit", "Normalizer", "Rule", "available_rules", "profiles"]
