# Never changes meaning and never drops content. Where a repair is doubtful, the text stays.
version: 1
charmaps:
  - common/cleanup.yaml
  - fa/letters.yaml
  - fa/half-spaces.yaml
  - common/optional.yaml
  - fa/optional.yaml
rules:
  - nfc
  - presentation-forms
  - arabic-letters
  - variant-letters
  - ezafe-heh
  - odd-spaces
  - controls
  - fake-half-spaces
  - invisibles
  - stray-joiners
  - arabic-digits
  - tatweel
  - idle-joiners
  - glued-verb-prefix
  - line-ends
  - spaces
  - verb-prefix
  - plural-suffix
  - comparative-suffix
  - silent-heh-suffix
  - compounds
