# A lossy key: spellings that a reader takes for the same word become the same.
version: 1
extends: standard
rules:
  - digits-ascii
  - lowercase
  - elongation
  - final-khanda-ta
  - remove-joiners
