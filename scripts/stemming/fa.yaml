version: 1
word: "[ء-غف-يپچژکگی\u200c\u064b]+"
hazm: true
labels: fa-labels.txt
paradigm: [plural, degree]
base-if:
  animate-plural: {times-commoner: 8, context: ی$}
  animate-plural-after-vowel: {times-commoner: 8, context: ی$}
  animate-plural-after-heh: {times-commoner: 30, context: ی$}
  arabic-plural: {times-commoner: 20, context: ی$}
  arabic-plural-of-heh: {times-commoner: 20, context: ی$}
  arabic-plural-of-teh: {times-commoner: 20, context: ی$}
  degree: {times-commoner: 3}
  indefinite: {context: ی$}
  indefinite-after-vowel: {context: ی$}
  possessive: {times-commoner: 0.3, headword: true}
  short-possessive: {times-commoner: 0.2, headword: true, never-with: ش}
  clitic-after-vowel: {times-commoner: 0.3, headword: true}
  ezafe: {times-commoner: 40}
  indefinite-after-heh: {context: ی$}
  joined-clitic-after-heh: {times-commoner: 0.5, headword: true}
