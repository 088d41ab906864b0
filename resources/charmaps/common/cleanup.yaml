# What every language needs. docs/charmaps.md describes the format.
version: 1

classes:
  zwnj: U+200C ZERO WIDTH NON-JOINER
  zwj: U+200D ZERO WIDTH JOINER
  joiner: [U+200C-U+200D]
  latin: [U+0041-U+005A, U+0061-U+007A]
  digit: [U+0030-U+0039, U+0660-U+0669, U+06F0-U+06F9, U+0966-U+096F, U+09E6-U+09EF, U+FF10-U+FF19]
  control: [U+0000-U+0008, U+000E-U+001B, U+007F-U+0084, U+0086-U+009F]
  odd-space:
    - U+000B LINE TABULATION
    - U+000C FORM FEED
    - U+001C-U+001F # the four information separators
    - U+0085 NEXT LINE
    - U+00A0 NO-BREAK SPACE
    - U+2000-U+200A # en quad to hair space
    - U+202F NARROW NO-BREAK SPACE
    - U+205F MEDIUM MATHEMATICAL SPACE
    - U+3000 IDEOGRAPHIC SPACE
  invisible:
    - U+00AD SOFT HYPHEN
    - U+061C ARABIC LETTER MARK
    - U+200E LEFT-TO-RIGHT MARK
    - U+200F RIGHT-TO-LEFT MARK
    - U+202A-U+202E # bidi embeddings and overrides
    - U+2060 WORD JOINER
    - U+2066-U+206F # bidi isolates, and deprecated format characters
    - U+FEFF ZERO WIDTH NO-BREAK SPACE
  # Thai, Lao, Myanmar and Khmer, which mark the ends of words with a zero width space.
  unspaced-script: [U+0E00-U+0EFF, U+1000-U+109F, U+1780-U+17FF]
  # Scripts and emoji after which a joiner may mean something.
  takes-joiner:
    [U+0590-U+1DFF, U+2190-U+2BFF, U+2D30-U+2D7F, U+A800-U+ABFF, U+FB1D-U+FEFC, U+10000-U+10FFFF]

alphabet: ["«»‘’‚“”–—…•·°×−±²½←↑→¬áāçèéíīóöü", U+00A0, U+00AD, U+200B-U+200F, U+202B-U+202C, U+FEFF]

frequent: ["\u00a0 ", U+00A0 NO-BREAK SPACE, "\r\n", " \n", "\n ", "  "]

guards:
  url: {find: "{url}", needs: [/, "?", "#", w, W]}
  email: {find: '{email}|(?<![\w.+-])[\w.+-]++@[\w-]++(?:\.[\w-]+)+', needs: ["@"]}
  hashtag: {find: "{hashtag}", needs: ["#"]}

rules:
  - name: nfc
    reason: Canonically equivalent spellings get one encoding. Compatibility characters stay.
    compose: NFC
    examples:
      - ["cafe\u0301", "café"]
      - "5 m², ½, ™"

  - name: odd-spaces
    reason: No-break, thin and other special spaces become the ordinary space.
    find: "[{odd-space}]"
    needs: "{odd-space}"
    replace: " "
    protect: []
    examples:
      - ["5\u00a0kg", "5 kg"]
      - "a\tb"

  - name: controls
    reason: Control characters go, apart from tabs and line ends.
    find: "[{control}]"
    replace: ""
    protect: []
    examples:
      - ["bell\a", "bell"]

  - name: invisibles
    reason: Byte order marks, bidi marks, soft hyphens and zero width spaces go.
    steps:
      - find: "[{invisible}]+"
        needs: "{invisible}"
        replace: ""
      - find: '\u200b+'
        not-after: "{unspaced-script}"
        replace: ""
    examples:
      - ["\ufeff\u202bsoft\u00adware\u202c", "software"]
      - "ภาษา\u200bไทย"

  - name: stray-joiners
    reason: A joiner goes if no letter or emoji that could use it stands before it.
    find: "[{joiner}]+"
    not-after: ["{takes-joiner}", "{joiner}"]
    replace: ""
    examples:
      - ["\u200cWi\u200d-Fi", "Wi-Fi"]
      - "👩\u200d💻 क्\u200dष"

  - name: line-ends
    reason: CRLF becomes LF.
    scope: gap
    find: '(?<![ \r])( *+)\r[ \r]*+$'
    replace: '\1'
    needs: "\r"
    protect: []
    examples:
      - ["a\r\nb", "a\nb"]

  - name: spaces
    reason: A run of spaces becomes one, and spaces at either end of a line go.
    scope: gap
    protect: []
    steps:
      - {find: "^ +", replace: ""}
      - {find: "(?<! ) ++$", replace: ""}
      - {find: "  +", replace: " "}
    examples:
      - [" a   b ", "a b"]
