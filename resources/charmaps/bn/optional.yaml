# Lossy Bengali rules: those of the search profile, and matters of style.
version: 1

rules:
  - name: elongation
    reason: A letter typed three times or more in a row is written once.
    collapse: "{letter}"
    at-least: 3
    not-before: ["{hasanta}"]
    examples:
      - ["দারুণণণণ", "দারুণ"]
      - "বললাম"

  - name: punctuation-spacing
    reason: Punctuation sits on the word before it and has a space after it. Numbers stay whole.
    scope: line
    steps:
      - {find: " ", after: ["{letter}", "{mark}", "{digit}"], before: "।,;?!", replace: ""}
      - {find: "[।,;?!]", before: "{letter}", replace: '\g<0> '}
    examples:
      - ["এল ,বসল ।গেল", "এল, বসল। গেল"]
      - "১,০০০ টাকা"

  - name: final-khanda-ta
    reason: Ta with a visible hasanta is the same sound as khanda ta, and becomes it.
    find: "ত{hasanta}"
    not-before: ["{letter}", "{mark}"]
    replace: ৎ
    examples:
      - ["হঠাত্", "হঠাৎ"]
      - "সত্য"

  - name: remove-joiners
    reason: The joiners that only choose a shape go too.
    phase: after-joins
    find: "[{joiner}]+"
    after: ["{letter}", "{mark}"]
    replace: ""
    examples:
      - ["উদ্\u200cযাপন", "উদ্যাপন"]

  - name: precomposed-nukta
    reason: The three nukta letters are single characters, as some models expect. This is not NFC.
    phase: last
    map:
      U+09A1 BENGALI LETTER DDA + U+09BC BENGALI SIGN NUKTA: U+09DC BENGALI LETTER RRA
      U+09A2 BENGALI LETTER DDHA + U+09BC BENGALI SIGN NUKTA: U+09DD BENGALI LETTER RHA
      U+09AF BENGALI LETTER YA + U+09BC BENGALI SIGN NUKTA: U+09DF BENGALI LETTER YYA
    examples:
      - ["বড\u09bc", "ব\u09dc"]
