# Persian letters, digits and joiners.
version: 1

classes:
  # Every letter of the Arabic script, so that a rule sees a word whole whatever its spelling.
  letter: [U+0620-U+063F, U+0641-U+064A, U+066E-U+066F, U+0671-U+06D3, U+06D5, U+06EE-U+06EF,
           U+06FA-U+06FC, U+06FF, U+0750-U+077F]
  persian-letter: ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی
  # Letters that never connect to the next one, so that a ZWNJ after them does nothing.
  non-joining: اآأإٱدذرزژوؤءة
  joining: بپتثجچحخسشصضطظعغفقکگلمنهیئ
  mark: [U+0610-U+061A, U+064B-U+065F, U+0670, U+06D6-U+06DC, U+06DF-U+06E4, U+06E7-U+06E8,
         U+06EA-U+06ED]
  arabic-sign: [U+0600-U+060F, U+061B-U+061F, U+0660-U+066D, U+06D4, U+06F0-U+06F9]
  arabic-digit: [U+0660-U+0669]
  tatweel: U+0640 ARABIC TATWEEL
  hamza-above: U+0654 ARABIC HAMZA ABOVE
  presentation-form: [U+FB50-U+FDFC, U+FE70-U+FEFC]
  # What people type when the keyboard has no ZWNJ. Word shows its optional hyphen as ¬.
  fake-half-space:
    - U+00AD SOFT HYPHEN
    - U+00AC NOT SIGN
    - U+061C ARABIC LETTER MARK
    - U+200B ZERO WIDTH SPACE
    - U+200E LEFT-TO-RIGHT MARK
    - U+200F RIGHT-TO-LEFT MARK
    - U+202A-U+202E # bidi embeddings and overrides
    - U+2066-U+2069 # bidi isolates
  # Letters of Urdu, Pashto and Kurdish that Persian keyboards never produce.
  neighbour-letter: ٹڈڑںټځڅډړږښګڼڕڵۆێڤ

alphabet: [U+0621-U+063A, U+0640-U+0652, U+0654, U+0660-U+066C, U+0670, U+06F0-U+06F9, ،؛؟پچژکگیۀ]

guards:
  neighbour-word:
    find: "(?<![{letter}{mark}])[{letter}{mark}]*?[{neighbour-letter}][{letter}{mark}]*+"
  # The abbreviations of the solar and lunar Hijri eras, whose tatweel keeps two words apart.
  era:
    find: "(?<![{letter}{mark}{tatweel}])ه{tatweel}{zwnj}?[شق](?![{letter}{mark}{tatweel}])"

rules:
  - name: presentation-forms
    reason: The shaped glyphs and ligatures that PDFs hold become letters.
    ahead-of: odd-spaces
    steps:
      # These three stand for whole words.
      - {find: '[\ufdfa-\ufdfc]', after: ["{letter}", "{presentation-form}"], replace: ' \g<0>', needs: U+FDFA-U+FDFC}
      - {find: '[\ufdfa-\ufdfc]', before: ["{letter}", "{presentation-form}"], replace: '\g<0> ', needs: U+FDFA-U+FDFC}
      - {find: "[{presentation-form}]", transform: spell-out}
    examples:
      - ["ﺳﻼﻡ", "سلام"]
      - ["ﺧﺎﻧﻪﺍﻡ", "خانه\u200cام"]

  - name: arabic-letters
    reason: Arabic ye and kaf become the Persian letters.
    ahead-of: nfc
    steps:
      - map:
          U+064A ARABIC LETTER YEH: U+06CC ARABIC LETTER FARSI YEH
          U+0649 ARABIC LETTER ALEF MAKSURA: U+06CC ARABIC LETTER FARSI YEH
          U+0643 ARABIC LETTER KAF: U+06A9 ARABIC LETTER KEHEH
      # NFC composes a hamza with the Arabic ye only. It may stand behind vowel marks.
      - find: 'ی([\u0618-\u061a\u064b-\u0652\u0655\u0656\u065c\u065f\u0670\u06e3\u06ea\u06ed]*){hamza-above}'
        replace: 'ئ\1'
        needs: "{hamza-above}"
    examples:
      - ["كيك", "کیک"]
      - ["مسای\u0654ل", "مسائل"]
      - "https://example.org/كيك"

  - name: variant-letters
    reason: Other forms of ye, kaf and heh become Persian, except in Urdu, Pashto or Kurdish words.
    ahead-of: odd-spaces
    protect: [url, email, neighbour-word]
    steps:
      # Ae never connects to the next letter, and heh does.
      - {find: '\u06d5', before: "{letter}", replace: "ه{zwnj}", needs: U+06D5}
      - map:
          U+06CD ARABIC LETTER YEH WITH TAIL: U+06CC ARABIC LETTER FARSI YEH
          U+06D0 ARABIC LETTER E: U+06CC ARABIC LETTER FARSI YEH
          U+06D2 ARABIC LETTER YEH BARREE: U+06CC ARABIC LETTER FARSI YEH
          U+06AA ARABIC LETTER SWASH KAF: U+06A9 ARABIC LETTER KEHEH
          U+06BE ARABIC LETTER HEH DOACHASHMEE: U+0647 ARABIC LETTER HEH
          U+06C1 ARABIC LETTER HEH GOAL: U+0647 ARABIC LETTER HEH
          U+06D5 ARABIC LETTER AE: U+0647 ARABIC LETTER HEH
          U+06C3 ARABIC LETTER TEH MARBUTA GOAL: U+0629 ARABIC LETTER TEH MARBUTA
    examples:
      - ["ڪوھ", "کوه"]
      - "هەولێر"

  - name: ezafe-heh
    reason: Heh with the ezafe sign is written as heh and a combining hamza.
    ahead-of: odd-spaces
    steps:
      - {find: '[\u06c0\u06c2]', before: "{letter}", replace: "ه{hamza-above}{zwnj}", needs: [U+06C0, U+06C2]}
      - map:
          U+06C0 ARABIC LETTER HEH WITH YEH ABOVE: U+0647 ARABIC LETTER HEH + U+0654 ARABIC HAMZA ABOVE
          U+06C2 ARABIC LETTER HEH GOAL WITH HAMZA ABOVE: U+0647 ARABIC LETTER HEH + U+0654 ARABIC HAMZA ABOVE
    examples:
      - ["نامۀ او", "نامه\u0654 او"]

  - name: arabic-digits
    reason: Arabic-Indic digits become Persian. ASCII digits stay.
    group: digits
    find: "[{arabic-digit}]"
    needs: "{arabic-digit}"
    digits: U+06F0 EXTENDED ARABIC-INDIC DIGIT ZERO
    examples:
      - ["٤٥٦ 3.14", "۴۵۶ 3.14"]

  - name: fake-half-spaces
    reason: A soft hyphen or invisible mark typed between two letters was meant as a half-space.
    ahead-of: invisibles
    find: "[{fake-half-space}]+"
    needs: "{fake-half-space}"
    after: ["{joining}", "{non-joining}", "{mark}"]
    before: "{letter}"
    replace: "{zwnj}"
    examples:
      - ["هم\u00adسایه", "هم\u200cسایه"]
      - "p¬q"

  - name: tatweel
    reason: Tatweel that stretches a word goes. As a dash, or in an abbreviation, it stays.
    protect: [url, email, hashtag, era]
    # One tatweel after a letter that can't connect to it is a dash.
    find: "(?!(?<=[{non-joining}]){tatweel}[{letter}]){tatweel}++(?={zwnj}?[{letter}{mark}])"
    after: ["{letter}", "{mark}"]
    replace: ""
    examples:
      - ["زیبـــا", "زیبا"]
      - "تهران ـ ۱۴۰۲ هـ.ش"
      - "مشهدـتهران"

  - name: idle-joiners
    reason: A ZWNJ or ZWJ that changes no letter's shape goes.
    steps:
      - find: "{zwj}++{zwnj}[{joiner}]*|{zwnj}[{joiner}]+"
        after: ["{letter}", "{mark}", "{tatweel}"]
        replace: "{zwnj}"
      - {find: "[{joiner}]+", after: ["{non-joining}", "{arabic-sign}"], replace: ""}
      - {find: "(?<=[{non-joining}])([{mark}]++)[{joiner}]+", replace: '\1'}
      - find: "{zwnj}"
        after: ["{letter}", "{mark}", "{tatweel}"]
        not-before: [U+0622-U+064A, U+066E-U+066F, U+0671-U+06D3, U+06D5, U+0750-U+077F, "{joiner}"]
        replace: ""
      # A lone heh and ZWJ is how the abbreviation of "Hijri" gets its shape.
      - find: "(?<!(?<![{letter}{mark}])ه){zwj}+|{zwj}+(?=[{letter}{zwj}])"
        after: ["{letter}", "{mark}", "{tatweel}"]
        replace: ""
    examples:
      - ["کار\u200cها و کتاب\u200c\u200cها\u200c", "کارها و کتاب\u200cها"]
      - "۱۴۰۲ ه\u200d.ش"
