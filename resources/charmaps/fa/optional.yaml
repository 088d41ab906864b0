# Lossy Persian rules: those of the search and fa42 profiles, and matters of style.
version: 1

classes:
  persian-digit: [U+06F0-U+06F9]
  # Not the hamzas and madda, which are part of a word's spelling.
  vowel-mark: [U+0610-U+061A, U+064B-U+0652, U+0656-U+065F, U+0670, U+06D6-U+06DC, U+06DF-U+06E4,
               U+06E7-U+06E8, U+06EA-U+06ED]

rules:
  - name: diacritics
    reason: Short vowels, tanvin, shadda and sukun go.
    find: "[{vowel-mark}]+"
    replace: ""
    examples:
      - ["مُعَلِّم حتماً", "معلم حتما"]

  - name: elongation
    reason: A letter typed three times or more in a row is written once.
    collapse: ["{persian-letter}", آ]
    at-least: 3
    examples:
      - ["عاااالی", "عالی"]
      - "ممنون 1000"

  - name: punctuation-style
    reason: After Persian text, the comma, semicolon, question mark and quotes take Persian forms.
    scope: line
    steps:
      - {find: "( ?),", after: &persian ["{letter}", "{mark}", »], replace: '\1،', needs: ","}
      - {find: "( ?);", after: *persian, replace: '\1؛', needs: ;}
      - {find: '( ?[!؟]*+)\?', after: *persian, replace: '\1؟', needs: "?"}
      - find: '["“]([{letter}][^"“”«»]*+)["”]'
        not-after: ["{letter}", "{latin}", "{digit}", ".!؟"]
        replace: '«\1»'
        needs: ['"', “]
    examples:
      - ['گفت "بیا", چرا?', "گفت «بیا»، چرا؟"]
      - "1,000 why?"

  - name: punctuation-spacing
    reason: Punctuation sits on the word before it and has a space after it. Numbers stay whole.
    scope: line
    steps:
      - find: ' (?!\.[.{digit}{latin}])'
        after: ["{letter}", "{mark}", "{digit}", '»)"']
        before: "،؛؟,;?!:»)."
        replace: ""
      - {find: " ", after: «(, before: ["{letter}", "{digit}"], replace: ""}
      - {find: "[،؛؟,;?!:]", before: ["{letter}", «], replace: '\g<0> '}
      - {find: '(?<=[{letter}]{3})\.(?=[{letter}]{2})', before: "{letter}", replace: ". "}
    examples:
      - ["آمد ،نشست .« سلام »", "آمد، نشست.«سلام»"]
      - "۳.۱۴ ساعت ۱۰:۳۰ ه.ش"

  - name: hamza-variants
    reason: Words whose hamza has two accepted seats get the same one, and a final hamza goes.
    phase: after-joins
    steps:
      - map: {مسئل: مسال, هیئت: هیات, جرئت: جرات, نشئت: نشات, مسئول: مسوول, شئون: شوون,
              رئوف: رووف, سئوال: سوال}
      - {find: ء+, after: ا, not-before: "{letter}", replace: ""}
    examples:
      - ["مسئله اعضاء", "مساله اعضا"]

  - name: number-signs
    reason: The Arabic decimal, thousands and percent signs become the ASCII ones.
    map:
      U+066A ARABIC PERCENT SIGN: U+0025 PERCENT SIGN
      U+066B ARABIC DECIMAL SEPARATOR: U+002E FULL STOP
      U+066C ARABIC THOUSANDS SEPARATOR: U+002C COMMA
    examples:
      - ["۱٬۰۰۰٫۵٪", "۱,۰۰۰.۵%"]

  - name: ezafe-ye
    reason: The ezafe after silent heh goes, as it is often not written.
    phase: after-joins
    find: "{zwnj}ی"
    after: ه
    not-before: ["{letter}", "{mark}"]
    replace: ""
    examples:
      - ["خانه\u200cی ما", "خانه ما"]

  - name: plain-letters
    reason: Letters lose their hamza or madda, and teh marbuta becomes heh.
    phase: after-joins
    protect: []
    steps:
      - map:
          U+0622 ARABIC LETTER ALEF WITH MADDA ABOVE: U+0627 ARABIC LETTER ALEF
          U+0623 ARABIC LETTER ALEF WITH HAMZA ABOVE: U+0627 ARABIC LETTER ALEF
          U+0625 ARABIC LETTER ALEF WITH HAMZA BELOW: U+0627 ARABIC LETTER ALEF
          U+0671 ARABIC LETTER ALEF WASLA: U+0627 ARABIC LETTER ALEF
          U+0624 ARABIC LETTER WAW WITH HAMZA ABOVE: U+0648 ARABIC LETTER WAW
          U+0626 ARABIC LETTER YEH WITH HAMZA ABOVE: U+06CC ARABIC LETTER FARSI YEH
          U+0629 ARABIC LETTER TEH MARBUTA: U+0647 ARABIC LETTER HEH
      - {find: '[\u0653-\u0655]+', replace: ""}
    examples:
      - ["آقای رئیس مؤمن", "اقای رییس مومن"]

  - name: remove-half-spaces
    reason: Joiners go, so that a word is the same with a half-space, a space or neither.
    group: glued-words
    phase: after-joins
    protect: []
    find: "[{joiner}]+"
    after: ["{letter}", "{mark}", "{tatweel}"]
    replace: ""
    examples:
      - ["می روم می\u200cروم", "میروم میروم"]

  - name: remove-tatweel
    reason: Tatweel at the edge of a word goes too.
    phase: after-joins
    find: "{tatweel}+"
    after: "{letter}"
    replace: ""
    examples:
      - ["سلامـــ", "سلام"]

  - name: fa42-alphabet
    reason: Only the 32 letters and the 10 Persian digits stay. Anything else becomes a space.
    phase: after-joins
    protect: []
    steps:
      # The main rules leave URLs alone, so their letters may still be Arabic.
      - map:
          U+064A ARABIC LETTER YEH: U+06CC ARABIC LETTER FARSI YEH
          U+0649 ARABIC LETTER ALEF MAKSURA: U+06CC ARABIC LETTER FARSI YEH
          U+0643 ARABIC LETTER KAF: U+06A9 ARABIC LETTER KEHEH
      - {find: "[ء{mark}]+", replace: ""}
      - find: '[0-9\u0660-\u0669\u07c0-\U0010ffff]'
        digits: U+06F0 EXTENDED ARABIC-INDIC DIGIT ZERO
      - {find: '[^{persian-letter}{persian-digit} \r\n]+', replace: " "}
    examples:
      - ["سال 1402، (test) بود!", "سال ۱۴۰۲ بود"]

  - name: fa42-carriage-returns
    reason: A carriage return inside a line becomes a space, as it is not in the alphabet.
    scope: gap
    protect: []
    find: '\r'
    replace: " "
    examples:
      - ["یک\rدو", "یک دو"]
