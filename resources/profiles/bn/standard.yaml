# Never changes meaning and never drops content. Where a repair is doubtful, the text stays.
version: 1
charmaps:
  - common/cleanup.yaml
  - bn/letters.yaml
  - common/optional.yaml
  - bn/optional.yaml
rules:
  - nfc
  - odd-spaces
  - controls
  - invisibles
  - khanda-ta
  - stray-joiners
  - doubled-signs
  - split-vowels
  - candrabindu
  - nukta
  - idle-joiners
  - danda-lookalike
  - line-ends
  - spaces
  - danda-bar
