# How build_lexicon.py picks the Persian bases. Rule names are those of resources/stemmers/fa.
version: 1

word: "[ء-غف-يپچژکگی\u200c\u064b]+"
least-count: 2
hazm: true
labels: fa-labels.txt
# A base that matches the pattern has a second spelling, if the corpus has that one too.
variant: {pattern: "\u200c", replacement: ""}

# A word is a base if the corpus has it with the endings of these rules.
paradigm: [plural, degree]
# Forms whose ending matches this could as well belong to another word.
ambiguous-form: "هاش$"

# A word that one of these rules would cut is also a base if it passes any of the rule's tests.
#   times-commoner  it is more than so many times as common as the stem
#   headword        hazm lists it
#   never-with      the stem never has this ending, as it would if it took possessives
#   context         it matches this pattern, and contexts.py doesn't find it inflected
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
  indefinite-after-heh: {context: ی$}
  ezafe: {times-commoner: 40}
  possessive: {times-commoner: 1, headword: true}
  short-possessive: {times-commoner: 0.5, headword: true, never-with: ش}
  clitic-after-vowel: {times-commoner: 0.3, headword: true}
  spoken-possessive: {times-commoner: 0.3, headword: true, never-with: ش}
  copula: {times-commoner: 1, headword: true}
  joined-clitic-after-heh: {times-commoner: 0.5, headword: true}
