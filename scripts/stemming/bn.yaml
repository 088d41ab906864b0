# How build_lexicon.py picks the Bengali bases. fa.yaml explains the keys.
version: 1

# One open syllable (সি, মো) is too short to be told from the start of another word.
word: "(?!.[া-ৌ]ঁ?$|য\u09bc)[অ-হ][\u0981-\u09e3\u200d]+"
least-count: 3
hazm: false
# বিদ্যুৎ is also spelled বিদ্যুত. মৃৎ and মৃত are two words, so short ones are left alone.
variant: {pattern: "(?<=...)ৎ$", replacement: ত}

paradigm: [case-after-consonant, case-after-vowel, locative-after-vowel, case-after-glide, classifier]
# দেশের is no sign that দেশে is a base, and সহ follows inflected words too.
ambiguous-form: "(?<=ে)(র|রা|তে)[ইও]?$|সহ"

base-if:
  emphatic: {times-commoner: 2}
  case-after-consonant: {times-commoner: 30}
  case-after-vowel: {times-commoner: 6}
  locative-after-vowel: {times-commoner: 10}
  case-after-glide: {times-commoner: 10}
  case-after-khanda-ta: {times-commoner: 10}
  classifier: {times-commoner: 4}
  guess-classifier: {times-commoner: 3}
  guess-case-after-consonant: {times-commoner: 8}
  guess-case-after-vowel: {times-commoner: 3}
  guess-locative-after-vowel: {times-commoner: 3}
  guess-case-after-aa: {times-commoner: 3}
