# The alphabet of the Persian embeddings paper: 32 letters, 10 digits, spaces and line ends.
version: 1
extends: standard
rules:
  - diacritics
  - plain-letters
  - remove-half-spaces
  - fa42-alphabet
  - fa42-carriage-returns
