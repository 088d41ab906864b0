# A lossy key: spellings that a reader takes for the same word become the same.
version: 1
extends: standard
rules:
  - digits-ascii
  - number-signs
  - lowercase
  - diacritics
  - elongation
  - hamza-variants
  - ezafe-ye
  - plain-letters
  - remove-half-spaces
  - remove-tatweel
