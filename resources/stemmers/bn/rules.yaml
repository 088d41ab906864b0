# Bengali stemming. docs/stemming.md describes the format.
# This file and the lists are in NFC, where ড় ঢ় য় are each a letter and a nukta (U+09BC).
version: 1

letters: "[\u0980-\u09ff]"

spelling:
  "অ\u09be": আ  # A and VOWEL SIGN AA
  "ত\u09cd\u200d": ৎ  # TA, VIRAMA and ZWJ, the old encoding of KHANDA TA
  "র\u200c\u09cd": "র\u200d\u09cd"  # The joiner of র‍্য stays, as র্য is another cluster
  "র\u200d\u09cd": "র\u200d\u09cd"
  "\u200c": ""  # Other joiners only change how a cluster is drawn
  "\u200d": ""

parts:
  emphatic: ই | ও
  particle: ই | ও | না
  case-after-consonant: ের | ে | কে | েতে | েরে
  case-after-vowel: র | কে | তে
  classifier: >-
    (টি | খানি | টুকু | গুলি | গুলো | গুলা) {case-after-vowel}?
    | (টা | খানা) ({case-after-vowel} | য়)? | গুলোয়
  collective: (গণ | সমূহ | বৃন্দ) (ের | ে | কে)?
  postposition: সহ | জুড়ে
  people: দের (কে)? | দিগকে | দিগের
  noun-group: >-
    {classifier} | {collective} | ে? {people} | (গুলো | গুলি | গণ | বৃন্দ | রা)? {postposition}
  any-case: "{case-after-consonant} | {case-after-vowel} | য় | য়ের | য়ে | এর | এ | রা"
  past-person: াম | ুম | েম | ে | ি | েন | ো
  past: ল {past-person}?
  habitual: ত (াম | ুম | েম | ে | েন | িস | ো)?
  future: ব (ো | ে | ি | েন | ার | া)?
  # These follow ছ, in the continuous and the perfect.
  tense: ি | ে | েন | িস | ো | ি {past}

bases:
  irregular:
    - file: irregular.txt
  protected:
    - file: protected.txt
  numerals:
    - file: numerals.txt
  words:
    - file: protected.txt
    - file: lexicon.txt
  root:
    - {file: verbs.txt, take: forms}
  # Before an ending that has, or once had, ই or উ, the vowel of a root rises: লেখ → লিখ.
  raised-root:
    - table: root
      rewrite:
        "(?<![দখঠবহ])ে(?=ঁ?[ক-হ]\u09bc?$)(?<!ফে(?=ল))": ি
        "ো(?=ঁ?[ক-হ]\u09bc?$)": ু
        "^ও": উ
  any-root:
    - table: root
    - table: raised-root
  perfect-root:
    - table: raised-root
    - table: root
      rewrite:
        "া(?=[^া-ৌ]+$)": ে
        "^আ": এ
        "^(?!আ|.*া[^া-ৌ]+$)": ""
  causative:
    - file: causatives.txt
      rewrite: {"[াো]নো$": ""}
  raised-causative:
    - table: causative
    - table: causative
      rewrite:
        "(?<=^.)ে(?=ঁ?[ক-হ]\u09bc?$)": ি
        "(?<=^.)ো": ু
        "^ও": উ
  vowel-root:
    - {file: vowel-verbs.txt, take: forms}

stages:
  listed:
    irregular:
      reason: Function words stay whole, and irregular verb forms are listed with their stems.
      base: irregular
      examples: {আমাদের: আমাদের, থেকে: থেকে, গেলাম: যাওয়া}
    protected:
      reason: Some roots and names only look inflected.
      base: protected
      examples: {মাটি: মাটি, ছেলে: ছেলে, ঢাকা: ঢাকা}

  # A listed noun keeps its own case forms: ঢাকায় is "in Dhaka", not a form of "to cover".
  listed-with-ending:
    irregular-emphatic:
      reason: The emphatics ই and ও join any word.
      base: irregular
      ending: "{emphatic}"
      after: ..
      examples: {আমিও: আমি, তাদেরই: তাদের}
    protected-after-vowel:
      reason: A protected noun that ends in a vowel takes the case endings.
      base: protected
      ending: ({case-after-vowel} | য় | {noun-group})? {emphatic}?
      after: ..[া-ৌ]$
      examples: {ঢাকায়: ঢাকা, মাটির: মাটি}
    protected-after-consonant:
      reason: So does one that ends in a consonant.
      base: protected
      ending: (ের | ে)? {emphatic}?
      after: ".[ক-হ\u09bc]$"
      examples: {নামে: নাম, পরিবারও: পরিবার}
    numeral:
      reason: A numeral has classifiers of its own.
      base: numerals
      ending: (’ | ')? ((টে | টো) {case-after-vowel}? | {classifier}) {emphatic}?
      examples: {চারটে: চার, দুটি: দুই, দু’টোর: দুই}

  verbs:
    simple:
      reason: The present and the imperative follow the root directly.
      base: any-root
      ending: (ি | ে | েন | ো | িস | ুন | ুক) ({particle} | নি)?
      examples: {করেন: কর, লিখি: লেখ, শোনেনি: শোন}
    colloquial:
      reason: The colloquial continuous, past, habitual, future and infinitive.
      base: any-root
      ending: ((তে)? ছ {tense}? | {past} | {habitual} | {future}) {particle}?
      examples: {করছি: কর, করছিলাম: কর, করছে: কর, উঠবে: ওঠ, শুনতে: শোন}
    perfect:
      reason: The perfect and the participle also turn a root's আ into এ.
      base: perfect-root
      ending: ে (ছ {tense}?)? {particle}?
      examples: {রেখেছি: রাখ, এসেছিলেন: আস, কেঁদে: কাঁদ}
    literary:
      reason: The literary (sadhu) forms put ই between the root and its ending.
      base: any-root
      ending: ি (য়া | (য়া | তে) ছ {tense}? | {past} | {habitual} | {future} | বেক) {particle}?
      examples: {করিয়াছিলেন: কর, বলিতেছে: বল, উঠিল: ওঠ}
    causative:
      reason: A causative or denominal verb has আ or ও after its root.
      base: raised-causative
      ending: >-
        (া | ো) (ই | য় | ন | ও | নো ({case-after-vowel} | য় | টা | সহ)? | চ্ছ {tense}? | {past}
        | {habitual} | {future}) {particle}? | (া | ো) (ই | য় | ন | ও) নি
      examples: {জানাচ্ছে: জানানো, বোঝাতে: বোঝানো, দেখাননি: দেখানো}
    causative-perfect:
      reason: The perfect of a causative has ইয়ে in place of that vowel.
      base: raised-causative
      ending: িয়ে (ছ {tense}?)? {particle}?
      examples: {জানিয়েছেন: জানানো, বুঝিয়ে: বোঝানো}
    long-causative-perfect:
      reason: A causative whose root ends in two consonants has a shorter perfect.
      base: raised-causative
      ending: ে (ছ {tense}?)? {emphatic}?
      after: "(্.|[^্][ক-হ][ক-হ]\u09bc?|ৌড\u09bc)$"
      examples: {আটকে: আটকানো, বদলেছে: বদলানো, পাল্টে: পাল্টানো}
    causative-literary:
      reason: The literary forms of a causative.
      base: raised-causative
      ending: াই (য়া | (য়া | তে) ছ {tense}? | {past} | {habitual} | {future}) {particle}?
      examples: {দেখাইতেছে: দেখানো, পাঠাইলেন: পাঠানো}
    vowel-root:
      reason: The forms of a root that ends in a vowel. Its shortest forms are listed as irregular.
      base: vowel-root
      ending: >-
        (ওয়া ({case-after-vowel} | য় | টা | দের | সহ)? | চ্ছ {tense}? | য়ে (ছ {tense}?)? | (ই | য় | ন | ও) নি
        | ল (াম | ুম | েম | ে | েন | ো) | ত (াম | ুম | ে | েন | ো) | ব (ো | ে | েন | ার)) {particle}?
      examples: {খাচ্ছি: খাওয়া, পেয়েছেন: পাওয়া, হয়নি: হওয়া, দিলেন: দেওয়া}
    vowel-root-literary:
      reason: The literary forms of a root that ends in a vowel.
      base: vowel-root
      ending: >-
        (ই? (য়া | (য়া | তে) ছ {tense}?) | ই ({past} | {habitual} | {future} | বেক | ছ {tense})) {particle}?
      examples: {হইয়াছে: হওয়া, খাইতেছিল: খাওয়া, দিয়াছেন: দেওয়া}

  # This follows the causatives, because জানাতে is "to inform" more often than "in knowing".
  verbal-nouns:
    verbal-noun:
      reason: The verbal noun is the root and আ, and it takes the endings of a noun.
      base: any-root
      ending: া ({case-after-vowel} | য় | {classifier} | সমূহ | সহ)? {emphatic}?
      examples: {করা: কর, লেখার: লেখ, থাকায়: থাক}

  known:
    word:
      reason: A word of the lexicon is its own stem.
      base: words
      examples: {সরকার: সরকার, সময়: সময়, কমিটি: কমিটি}
    emphatic:
      reason: ই means "only, indeed" and ও means "also".
      base: words
      ending: "{emphatic}"
      after: ..
      examples: {খুবই: খুব, সরকারও: সরকার}
    case-after-consonant:
      reason: The genitive, the locative, the objective and the plural, as they follow a consonant.
      base: words
      ending: ({case-after-consonant} | েরা | রা) {emphatic}?
      after: ".[ক-হ\u09bc]$"
      examples: {দেশের: দেশ, ঘরে: ঘর, মানুষকেও: মানুষ, লোকেরা: লোক}
    case-after-vowel:
      reason: The same endings, as they follow a vowel.
      base: words
      ending: ({case-after-vowel} | রা) {emphatic}?
      after: .[া-ৌঅ-ঔঁং]$
      examples: {নদীর: নদী, নদীতে: নদী, নেতারা: নেতা}
    locative-after-vowel:
      reason: After আ, এ or ও the locative is also য়.
      base: words
      ending: য় {emphatic}?
      after: .[ােো]$
      examples: {কথায়: কথা, আলোয়: আলো}
    case-after-glide:
      reason: য় comes between an ending and a diphthong, ং or a word of one syllable.
      base: words
      ending: (য়ের | য়ে | য়েরা | এর | এ) {emphatic}?
      after: .[ইউওং]$|^.[াি]ঁ?$
      examples: {বইয়ের: বই, বউয়ের: বউ}
    case-after-khanda-ta:
      reason: A final ৎ is written ত before a vowel sign.
      base: words
      ending: (তের | তে) {emphatic}?
      after: ..
      restore: ৎ
      examples: {মহতের: মহৎ}
    case-after-anusvara:
      reason: A final ং is written ঙ before a vowel sign.
      base: words
      ending: (ঙের | ঙে) {emphatic}?
      restore: ং
      examples: {ব্যাটিঙে: ব্যাটিং}
    adverb-genitive:
      reason: Words of time and place take কার for the genitive.
      base: words
      ending: ে? কার {emphatic}?
      after: (খন|খান|দিন|দিক|ভিতর|ভেতর)$
      examples: {তখনকার: তখন, সেখানকার: সেখান}
    classifier:
      reason: Classifiers and plurals come before the case ending, and two postpositions join too.
      base: words
      ending: "{noun-group} {emphatic}?"
      after: ..
      examples: {বইটি: বই, ছাত্রদের: ছাত্র, দেশগুলোতে: দেশ, শিক্ষকগণের: শিক্ষক, নারীসহ: নারী}

  unknown:
    set-off:
      reason: An apostrophe or a hyphen sets an ending off from a name or an abbreviation.
      ending: (’ | ' | -) (({any-case} | {noun-group}) {emphatic}? | {emphatic})
      after: "[^-'’]$"
      examples: {বিএনপি’র: বিএনপি, ২০২০-এর: ২০২০, মা-কে: মা}
    after-number-or-latin:
      reason: After a digit or a Latin letter, the Bengali letters are the ending.
      ending: ({any-case} | {noun-group} | জন (ের | কে)?) {emphatic}?
      after: "[০-৯0-9A-Za-z]$"
      examples: {২০টি: ২০, Googleএর: Google}
    guess-plural:
      reason: Plurals are long enough to be told in a word that no list has.
      ending: >-
        ((গুলি | গুলো) {case-after-vowel}? | সমূহ (ের | ে | কে)? | {people} | টিকে | টাকে | সহ) {emphatic}?
      after: ..[^্]$
      examples: {কোয়াসারগুলোর: কোয়াসার}
    guess-classifier:
      reason: After a consonant, টি is nearly always the classifier.
      ending: (টি (র | তে)? | টা) {emphatic}?
      after: "...[ক-হ\u09bc]$"
      examples: {কোয়াসারটি: কোয়াসার}
    guess-case-after-glide:
      reason: The য় after ং or a diphthong belongs to the ending.
      ending: (য়ের | য়ে) {emphatic}?
      after: ...[ইউং]$
      examples: {স্নরকেলিংয়ের: স্নরকেলিং}
    guess-case-after-consonant:
      reason: Few long words end in এ, এর or কে unless they are inflected.
      ending: (ের | ে | কে | েরা) {emphatic}? | {emphatic}
      after: "...[ক-হ]\u09bc?$(?<!ভাব)"
      examples: {কোয়াসারের: কোয়াসার}
    guess-case-after-vowel:
      reason: Few long words end in ই or উ and then র, or in a vowel and তে or কে.
      ending: (র | রা) {emphatic}?
      after: (....[িীো]|...তা)$(?<!শরী)(?<!মন্দি)
      examples: {তারকোভস্কির: তারকোভস্কি}
    guess-locative-after-vowel:
      reason: Few long words end in a vowel and then তে or কে.
      ending: (তে | কে) {emphatic}?
      after: ...[িীুূো]$
      examples: {তারকোভস্কিকে: তারকোভস্কি}
    guess-case-after-aa:
      reason: Few long words end in আয় or আকে unless they are inflected.
      ending: (য় | কে) {emphatic}?
      after: ....া$(?<!পর্যা)(?<!ধ্যা)(?<!প্রদা)
      examples: {গ্রান্দাভিলায়: গ্রান্দাভিলা}
