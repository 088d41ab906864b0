# Lossy rules for any language. `{letter}` is the language's own class.
version: 1

classes:
  zero: "0٠۰০"
  one: "1١۱১"
  eight: "8٨۸৮"
  nine: "9٩۹৯"
  nonzero: [U+0031-U+0039, U+0661-U+0669, U+06F1-U+06F9, U+09E7-U+09EF]

guards:
  # A name such as B12 or COVID-19.
  latin-name:
    find: '(?<![0-9A-Za-z._-])[0-9._-]*+[A-Za-z][0-9A-Za-z._-]*+'

rules:
  - name: digits-ascii
    reason: Digits become 0 to 9.
    group: digits
    find: '[\u0660-\u0669\u06f0-\u06f9\u0966-\u096f\u09e6-\u09ef\uff10-\uff19]'
    digits: U+0030 DIGIT ZERO
    examples:
      - ["۱۴۰۲ ٤٥ ১৯৭১", "1402 45 1971"]

  - name: digits-persian
    reason: Digits become Persian, except in Latin names.
    group: digits
    find: "[{digit}]"
    digits: U+06F0 EXTENDED ARABIC-INDIC DIGIT ZERO
    protect: [url, email, latin-name]
    examples:
      - ["1402 B12", "۱۴۰۲ B12"]

  - name: digits-arabic
    reason: Digits become Arabic-Indic, except in Latin names.
    group: digits
    find: "[{digit}]"
    digits: U+0660 ARABIC-INDIC DIGIT ZERO
    protect: [url, email, latin-name]
    examples:
      - ["45 ۴۵", "٤٥ ٤٥"]

  - name: digits-bengali
    reason: Digits become Bengali, except in Latin names.
    group: digits
    find: "[{digit}]"
    digits: U+09E6 BENGALI DIGIT ZERO
    protect: [url, email, latin-name]
    examples:
      - ["1971 COVID-19", "১৯৭১ COVID-19"]

  - name: lowercase
    reason: Latin, Greek and Cyrillic capitals become small letters.
    find: '[A-Z\xc0-\xde\u0100-\u052f\u1e00-\u1fff\uff21-\uff3a]'
    transform: lowercase
    protect: [url]
    examples:
      - ["Wi-Fi CAFÉ", "wi-fi café"]

  - name: mask-urls
    reason: A URL becomes <URL>.
    scope: line
    group: urls
    find: "{url}"
    replace: <URL>
    protect: []
    examples:
      - ["(https://example.org/a?b=1).", "(<URL>)."]

  - name: remove-urls
    reason: URLs go.
    scope: line
    group: urls
    find: "{url}"
    replace: ""
    protect: []
    examples:
      - ["see www.example.org now", "see now"]

  - name: mask-emails
    reason: An e-mail address becomes <EMAIL>.
    scope: line
    group: emails
    <<: &email
      # Inside a URL, the @ is written %40.
      find: '{email}|(?<![{latin}0-9_])[{latin}0-9_][{latin}0-9._+-]{0,63}+%40(?:[{latin}0-9-]{1,63}+\.){1,8}{latin}{2,}+'
      needs: "@%"
      protect: []
    replace: <EMAIL>
    examples:
      - ["to info@example.org.", "to <EMAIL>."]
      - ["a.org/?to=info%40example.org", "a.org/?to=<EMAIL>"]

  - name: remove-emails
    reason: E-mail addresses go.
    scope: line
    group: emails
    <<: *email
    replace: ""
    examples:
      - ["to info@example.org now", "to now"]

  - name: mask-phones
    reason: A phone number, in any digits, becomes <PHONE>.
    scope: line
    group: phones
    <<: &phone
      # In turn: with an international prefix; eleven digits from a zero; an area code and a
      # number, either way round; and an Iranian or Bangladeshi mobile number without its plus.
      find: "(?=[+({digit}])(?<![{digit}])(?<![{digit}][.,٫٬])(?:\
        (?:\\(?\\+ ?|[{zero}]{2})[{nonzero}](?:[ ()-]{0,2}[{digit}]){9,12}\
        |(?:\\((?=[{digit}]{2,5}\\)))?[{zero}][{nonzero}]\
          (?![ -][{digit}]{2}[ -][{digit}]{4} )(?:[ )-]{0,3}[{digit}]){9}\
        |[{zero}][{nonzero}][{digit}]{0,3} ?- ?[{digit}]{6,8}\
        |[{digit}]{7,8} ?- ?[{zero}][{nonzero}][{digit}]{1,2}\
        |[{nine}][{eight}][{nine}][{digit}]{9}\
        |[{eight}]{2}[{zero}][{one}][{digit}]{9}\
        )(?![{digit}])"
      protect: []
    replace: <PHONE>
    examples:
      - ["۰۹۱۲ ۳۴۵ ۶۷۸۹", "<PHONE>"]
      - ["+880 1712-345678, (021) 8888 0000", "<PHONE>, <PHONE>"]
      - "1402/01/15, 1,000,000,000, 0.01234567891"

  - name: remove-phones
    reason: Phone numbers go.
    scope: line
    group: phones
    <<: *phone
    replace: ""
    examples:
      - ["call ০১৭১২৩৪৫৬৭৮ now", "call now"]

  - name: mask-mentions
    reason: A mention becomes <MENTION>.
    scope: line
    group: mentions
    <<: &mention {find: "{mention}", needs: "@"}
    replace: <MENTION>
    examples:
      - ["@user_1 info@example.org", "<MENTION> info@example.org"]

  - name: remove-mentions
    reason: Mentions go.
    scope: line
    group: mentions
    <<: *mention
    replace: ""
    examples:
      - ["@user_1 hello", "hello"]

  - name: mask-hashtags
    reason: A hashtag becomes <HASHTAG>.
    scope: line
    group: hashtags
    <<: &hashtag {find: "{hashtag}", needs: "#"}
    replace: <HASHTAG>
    examples:
      - ["#روز_خوب #1", "<HASHTAG> #1"]

  - name: remove-hashtags
    reason: Hashtags go.
    scope: line
    group: hashtags
    <<: *hashtag
    replace: ""
    examples:
      - ["news #বাংলা", "news"]

  - name: mask-emoji
    reason: An emoji, with its modifiers and joined parts, becomes <EMOJI>.
    scope: line
    group: emoji
    find: "{emoji}"
    replace: <EMOJI>
    examples:
      - ["ok 👩🏽\u200d💻", "ok <EMOJI>"]

  - name: remove-emoji
    reason: Emoji go. Between two words they leave a space.
    scope: line
    group: emoji
    steps:
      - find: "{emoji}++"
        after: &word ["{letter}", "{mark}", "{latin}", "{digit}"]
        before: *word
        replace: " "
      - find: "{emoji}"
        replace: ""
    examples:
      - ["good😀day😀!", "good day!"]
