# Bengali letters, signs, joiners and the danda.
version: 1

classes:
  consonant: [U+0995-U+09B9, U+09DC-U+09DF, U+09F0-U+09F1]
  letter: [U+0985-U+0994, "{consonant}", U+09CE BENGALI LETTER KHANDA TA, U+09E0-U+09E1]
  vowel-sign: [U+09BE-U+09C4, U+09C7-U+09C8, U+09CB-U+09CC]
  candrabindu: U+0981 BENGALI SIGN CANDRABINDU
  nukta: U+09BC BENGALI SIGN NUKTA
  hasanta: U+09CD BENGALI SIGN VIRAMA
  mark: [U+0981-U+0983, "{nukta}", "{vowel-sign}", "{hasanta}", U+09D7 BENGALI AU LENGTH MARK]
  bengali-digit: [U+09E6-U+09EF]
  # The signs of the old fractions, one of which looks like a danda.
  fraction: [U+09F2-U+09F6, U+09F8-U+09F9]
  all-but-hasanta: [U+0964-U+0965, U+0980-U+09CC, U+09CE-U+09FF]
  closing: ")]”’\"'"

alphabet: [U+0964-U+0965, U+0981-U+0983, U+0985-U+098B, U+098F-U+0990, U+0993-U+09A8, U+09AA-U+09B0,
           U+09B2, U+09B6-U+09B9, U+09BC, U+09BE-U+09C3, U+09C7-U+09C8, U+09CB-U+09CE, U+09D7,
           U+09DC-U+09DD, U+09DF, U+09E6-U+09F1, U+09F3, U+09F7]

frequent: [U+09DF BENGALI LETTER YYA, U+09DC BENGALI LETTER RRA]

guards:
  # A row of a table, or a line of wiki markup.
  markup:
    find: '^(?:\t*\||.*?(?:\{\{|\[\[)).*'

rules:
  - name: split-vowels
    reason: A vowel or letter typed as two look-alike parts becomes the one character.
    steps:
      - map:
          U+0985 BENGALI LETTER A + U+09BE BENGALI VOWEL SIGN AA: U+0986 BENGALI LETTER AA
          U+098F BENGALI LETTER E + U+09D7 BENGALI AU LENGTH MARK: U+0990 BENGALI LETTER AI
          U+0993 BENGALI LETTER O + U+09D7 BENGALI AU LENGTH MARK: U+0994 BENGALI LETTER AU
          U+098B BENGALI LETTER VOCALIC R + U+09C3 BENGALI VOWEL SIGN VOCALIC R: U+09E0 BENGALI LETTER VOCALIC RR
          U+098C BENGALI LETTER VOCALIC L + U+09E2 BENGALI VOWEL SIGN VOCALIC L: U+09E1 BENGALI LETTER VOCALIC LL
          U+09AC BENGALI LETTER BA + U+09BC BENGALI SIGN NUKTA: U+09B0 BENGALI LETTER RA
      # Among more vowel signs, the E may be one that was typed ahead of its consonant.
      - map:
          U+09BE BENGALI VOWEL SIGN AA + U+09C7 BENGALI VOWEL SIGN E: U+09CB BENGALI VOWEL SIGN O
          U+09D7 BENGALI AU LENGTH MARK + U+09C7 BENGALI VOWEL SIGN E: U+09CC BENGALI VOWEL SIGN AU
        not-after: "{vowel-sign}"
        not-before: "{vowel-sign}"
    examples:
      - ["অ\u09beম", "আম"]
      - ["র\u09be\u09c7গী", "রোগী"]
      - "অ্যাপ সার\u09be\u09c7\u09c7দশ নেজ\u09be\u09be\u09c7মে"

  - name: khanda-ta
    reason: Ta, hasanta and ZWJ, the old way to type khanda ta, becomes the letter itself.
    ahead-of: stray-joiners
    find: "ত{hasanta}{zwj}"
    not-before: "{vowel-sign}"
    replace: ৎ
    examples:
      - ["হঠাত্\u200d", "হঠাৎ"]

  - name: doubled-signs
    reason: A sign typed twice, which shows as one, is written once.
    ahead-of: split-vowels
    steps:
      - collapse: [U+0981-U+0983, "{nukta}", U+09BF-U+09C4, U+09C8, U+09CB-U+09CD, U+09D7]
      # Where AA meets E, one of each would be read as O.
      - {collapse: U+09BE BENGALI VOWEL SIGN AA, not-before: U+09C7 BENGALI VOWEL SIGN E}
      - {collapse: U+09C7 BENGALI VOWEL SIGN E, not-after: U+09BE BENGALI VOWEL SIGN AA}
      # These vowels already hold the parts that are typed again.
      - {find: '\u09c7(?=[\u09cb\u09cc])', before: [U+09CB-U+09CC], replace: ""}
      - {find: '\u09be', after: [U+0986 BENGALI LETTER AA, U+09CB BENGALI VOWEL SIGN O], replace: ""}
    examples:
      - ["দিিন", "দিন"]
      - "মমতা"

  - name: candrabindu
    reason: The candrabindu follows the vowel sign.
    # After a whole vowel, a second sign belongs to the next letter, and moving it would hide that.
    steps:
      - find: "({candrabindu})((?:{hasanta}{consonant})?{vowel-sign})"
        after: [অ, "{consonant}", "{nukta}"]
        replace: '\2\1'
      - {find: '({candrabindu})([\u09be\u09d7])', after: U+09C7 BENGALI VOWEL SIGN E, replace: '\2\1'}
    examples:
      - ["চ\u0981\u09beদ", "চাঁদ"]
      - "বাঁ\u09c7ধ"

  - name: nukta
    reason: The dot of ড় ঢ় য় comes before the vowel sign.
    find: "{nukta}?({vowel-sign}){nukta}"
    after: ডঢয
    replace: '{nukta}\1'
    examples:
      - ["হয\u09c7\u09bcছে", "হয়েছে"]

  - name: idle-joiners
    reason: A joiner goes, unless it keeps ya-phala off ra's reph or keeps a hasanta visible.
    steps:
      - {find: "[{joiner}]+(?={hasanta}য)", after: র, replace: "{zwj}"}
      - {find: "(?<!র)[{joiner}]+|[{joiner}]++(?!{hasanta}য)", after: "{all-but-hasanta}", replace: ""}
      - {find: "({zwnj}|{zwj})[{joiner}]+", after: "{hasanta}", replace: '\1'}
      - {find: "{zwj}", after: "{hasanta}", not-before: ["{consonant}", "{joiner}"], replace: ""}
    examples:
      - ["ব\u200cই\u200d", "বই"]
      - "র\u200d্যাব বাক্\u200cশক্তি"

  - name: danda-lookalike
    reason: The currency sign ৷, typed for a danda, becomes one. In a fraction it stays.
    steps:
      - &lookalike
        find: ৷
        not-after: ["{bengali-digit}", "{fraction}", ৷]
        not-before: ["{fraction}", ৷]
        needs: U+09F7 BENGALI CURRENCY NUMERATOR FOUR
        replace: ।
      - {<<: *lookalike, find: ৷৷, replace: ।।}
      # No fraction follows a year.
      - {find: '(?<={bengali-digit}{3})৷(?![^ \r\n])', needs: ৷, replace: ।}
    examples:
      - ["শেষ৷ রাম ৷৷", "শেষ। রাম ।।"]
      - ["সাল ১৯৭১৷", "সাল ১৯৭১।"]
      - "৩৷৹"

  - name: danda-bar
    reason: A bar that ends a Bengali sentence becomes a danda. In menus and tables it stays.
    scope: line
    protect: [url, markup]
    steps:
      # A bar written onto a clause of two words or more, or onto one word before such a clause.
      - find: "(?<![^|।])\
          (?= ?[^ |।]++(?:\\| [^ |।]++ [^|।]++[|।]| ))([^|।]++)\
          (?:(?<=[{letter}{mark}{bengali-digit}])|(?<=[{letter}{mark}{bengali-digit}][{closing}%]))\
          \\|(?={closing}?(?: |$|{emoji}))"
        replace: '\1।'
        needs: "|"
      # The last character of a Bengali line that has no other bar.
      - find: '^(?=[^|]*+\|$)(?![^ ]++ \|)(?=.*?{letter})(.*)(?<!।)\|'
        replace: '\1।'
        needs: "|"
    examples:
      - ["সে এল| আমি গেলাম|", "সে এল। আমি গেলাম।"]
      - ["আমি ভাত খাই |", "আমি ভাত খাই ।"]
      - "খবর | খেলা | ছবি"
      - "খবর| খেলা| ছবি"
