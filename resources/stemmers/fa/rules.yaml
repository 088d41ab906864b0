# Persian stemming. docs/stemming.md describes the format.
version: 1

letters: "[\u0621-\u06d5]"

spelling:
  "\u064a": ی  # ARABIC LETTER YEH
  "\u0649": ی  # ARABIC LETTER ALEF MAKSURA
  "\u0643": ک  # ARABIC LETTER KAF
  "\u06c0": ه  # ARABIC LETTER HEH WITH YEH ABOVE, which marks the ezafe
  "\u0654": ""  # ARABIC HAMZA ABOVE, likewise
  "\u0640": ""  # ARABIC TATWEEL
  "\u064e": ""  # ARABIC FATHA
  "\u064f": ""  # ARABIC DAMMA
  "\u0650": ""  # ARABIC KASRA
  "\u0651": ""  # ARABIC SHADDA
  "\u0652": ""  # ARABIC SUKUN

parts:
  zwnj: "\u200c"
  plural-possessive: مان | تان | شان
  spoken-possessive: مون | تون | شون
  possessive: م | ت | ش | {plural-possessive}
  after-consonant: "ی | {zwnj}? {possessive}"
  after-heh: "{zwnj} (ی | ای | یی | ام | ات | اش | مان | تان | شان | اند | ایم | اید)"
  plural: "ها (ی | یی | ئی | ی {zwnj}? {possessive} | ش | {zwnj}? {plural-possessive}
    | {spoken-possessive} | ست | یند)?"
  degree: "تر (ی | ند | {plural})? | ترین ({zwnj}? {plural} | {zwnj}? شان | ش)?"
  past-person: م | ی | یم | ید | ند
  perfect: "ه ({zwnj}? (ام | ایم | اید | اند | است) | {zwnj} ای | ست)?"

bases:
  irregular:
    - file: irregular.txt
  words:
    - file: protected.txt
    - file: plurals.txt
    - file: lexicon.txt
  protected:
    - file: protected.txt
  past-root:
    - {file: verbs.txt, take: stems}
  # A causative in اند has a literary past in انید, and آ is often typed as ا.
  any-past-root:
    - table: past-root
    - table: past-root
      rewrite: {"(?<=..)اند$": انید, "^آ(?=مد|ورد|موخت)": ا}
  present-root:
    - {file: verbs.txt, take: forms}
  preverb-past:
    - {file: preverbs.txt, take: stems}
  preverb-present:
    - {file: preverbs.txt, take: forms}
  past:
    - table: any-past-root
    - table: preverb-past
    - table: any-past-root
      rewrite:
        "^": ["می\u200c", می, "نمی\u200c", نمی]
        "^(?![آا])|^(?=ای)": [ن, ب]
        "^آ": [نیا, بیا, میا, نمیا]
        "^ا(?!ی)": [نی, نیا]
    - table: preverb-past
      rewrite:
        "(?<=^بر)|(?<=^در)|(?<=^وا)|(?<=^باز)|(?<=^فر[وا])": ["می\u200c", می, "نمی\u200c", نمی, ن]
        "(?:(?<=^[بد]ر)|(?<=^باز)|(?<=^فر[وا]))آ": نیا
  imperfective:
    - table: present-root
      rewrite:
        "^": ["می\u200c", می, "نمی\u200c", نمی]
        "^آ": [میا, نمیا, "می\u200cا", "نمی\u200cا"]
    - table: preverb-present
      rewrite:
        "(?<=^بر)|(?<=^در)|(?<=^وا)|(?<=^باز)|(?<=^فر[وا])": ["می\u200c", می, "نمی\u200c", نمی]
  subjunctive:
    - table: present-root
      rewrite:
        "^(?![آا])|^(?=ای)": [ب, ن]
        "^آ": [بیا, نیا]
        "^ا(?!ی)": [بی, نی, بیا, نیا]
    - table: preverb-present
      rewrite:
        "(?<=^بر)|(?<=^در)|(?<=^وا)|(?<=^باز)|(?<=^فر[وا])": [ن, ب]
        "(?:(?<=^[بد]ر)|(?<=^باز)|(?<=^فر[وا]))آ": [نیا, بیا]
  # Speech shortens a few roots, and turns ان into ون.
  spoken-root:
    - {file: spoken-verbs.txt, take: forms}
    - table: present-root
      rewrite: {"و?ان$": ون}
  spoken:
    - table: spoken-root
      rewrite:
        "^": ["می\u200c", "نمی\u200c", نمی]
        "^(?=...)": [می, ب]
  spoken-past-root:
    - table: past-root
      rewrite: {"و?اند$": وند, "^آمد$": اومد, "^توانست$": تونست, "^دانست$": دونست}
  spoken-past:
    - table: spoken-past-root
    - table: spoken-past-root
      rewrite: {"^(?!ا)": ["می\u200c", می, "نمی\u200c", نمی, ن]}
  marked-present:
    - table: imperfective
    - table: subjunctive
  bare-present:
    - table: present-root
    - table: preverb-present
  imperative:
    - table: subjunctive
      rewrite: {"(?<=[او])ی$": "", "^(?=ب)(?!.*[او]ی$)": ""}

stages:
  listed:
    irregular:
      reason: Pronouns and irregular or colloquial verb forms are listed with their stems.
      base: irregular
      examples: {نیستند: هست, میشه: شد, خودشان: خود}
    protected:
      reason: Some roots and names only look inflected.
      base: protected
      examples: {ایران: ایران, دختر: دختر, تنها: تنها, مردم: مردم}
    protected-indefinite:
      reason: After a participle that serves as an adjective, ای is "a" and not "you have".
      base: protected
      ending: "{zwnj} ای"
      after: "[دت]ه$"
      examples: {"پیچیده\u200cای": پیچیده}

  # The present goes first: می‌کند is "does" far more often than "was digging".
  present:
    present:
      reason: A present or subjunctive form has a prefix, the present root and a person.
      base: marked-present
      ending: م | ی | د | یم | ید | ند
      examples: {"می\u200cروم": رفت, نمیکنند: کرد, بیایید: آمد, "برمی\u200cگردد": برگشت}
    bare-present:
      reason: Compound verbs drop the prefix. Root + ی is left out, as it is mostly a noun (سازی).
      base: bare-present
      ending: م | د | یم | ید | ند
      examples: {کنند: کرد, شود: شد, دارم: داشت}
    colloquial-present:
      reason: Speech has ه for د, ن for ند and ین for ید.
      base: imperfective
      ending: ه | ن | ین
      examples: {میکنه: کرد, "نمی\u200cگیرن": گرفت}
    hamza-present:
      reason: An older spelling has ئ for the ی that ends a root.
      base: marked-present
      ending: ئید | ئیم
      restore: ی
      examples: {بفرمائید: فرمود, "می\u200cگوئیم": گفت}

  past:
    past:
      reason: The past root is the stem of a verb. It takes a person, or the endings of the perfect.
      base: past
      ending: ({past-person} | {perfect})?
      examples: {رفتم: رفت, "نرفته\u200cاند": رفت, "می\u200cگفتند": گفت, نیامد: آمد}
    spoken-present:
      reason: The spoken shape of a root takes the spoken and the written persons.
      base: spoken
      ending: م | ی | ه | یم | ید | ین | ن
      examples: {"نمی\u200cتونم": توانست, میخونه: خواند, "می\u200cریم": رفت}
    spoken-past:
      reason: So it does in the past. Only these persons are safe, as پرونده and روندی are nouns.
      base: spoken-past
      ending: م | یم | ید | ین
      examples: {خوندم: خواند, اومدیم: آمد, نمیدونستم: دانست}
    spoken-past-person:
      reason: Speech has ین for ید.
      base: past
      ending: ین
      examples: {گفتین: گفت}
    imperative:
      reason: The singular imperative is ب and the present root, less a final ی.
      base: imperative
      examples: {بگو: گفت, بنویس: نوشت}

  # This goes before the lexicon, which takes such forms for words when they are common.
  joined-is:
    is-after-half-space:
      reason: است is also written with a half-space before it.
      base: words
      ending: "{zwnj} است"
      examples: {"وابسته\u200cاست": وابسته}
    is-after-alef:
      reason: After ا, است loses its own. Shorter words are mostly nouns, such as سیاست.
      base: words
      ending: ست
      after: ..[^رو]ا$
      examples: {زیباست: زیبا, آمریکاست: آمریکا}

  known:
    word:
      reason: A word of the lexicon is its own stem, and an Arabic plural has its singular listed.
      base: words
      examples: {زندگی: زندگی, کتب: کتاب, قوانین: قانون, ایرانیان: ایرانی}
    plural:
      reason: ها makes any noun plural, with or without a half-space.
      base: words
      ending: "{zwnj}? {plural}"
      examples: {"کتاب\u200cها": کتاب, کتابهایشان: کتاب, "نام\u200cهای": نام}
    animate-plural:
      reason: ان makes the plural of people. A word in یان is as often a surname, so those are listed.
      base: words
      ending: ان {after-consonant}?
      after: ..[^اوی]$
      examples: {دختران: دختر, دوستانش: دوست}
    animate-plural-after-vowel:
      reason: After a long vowel the plural is یان.
      base: words
      ending: یان {after-consonant}?
      after: ..[او]$
      examples: {دانشجویان: دانشجو, آشنایان: آشنا}
    animate-plural-after-heh:
      reason: A final ه becomes گ before ان.
      base: words
      ending: گان {after-consonant}?
      after: ...
      restore: ه
      examples: {نویسندگان: نویسنده, ستارگان: ستاره}
    arabic-plural:
      reason: ات makes the plural of many Arabic nouns.
      base: words
      ending: ات {after-consonant}?
      after: ..[^ی]$
      examples: {مشکلات: مشکل, تغییراتی: تغییر}
    arabic-plural-of-heh:
      reason: ات replaces a final ه.
      base: words
      ending: ات {after-consonant}?
      after: ...
      restore: ه
      examples: {مسابقات: مسابقه}
    arabic-plural-of-teh:
      reason: ات replaces a final ت.
      base: words
      ending: ات {after-consonant}?
      after: ...
      restore: ت
      examples: {شکایات: شکایت}
    degree:
      reason: تر and ترین make the comparative and the superlative.
      base: words
      ending: "{zwnj}? {degree}"
      after: ..
      examples: {بزرگتر: بزرگ, "مهم\u200cترین": مهم}
    indefinite:
      reason: >-
        ی means "a". It also derives words, which the lexicon lists (ایرانی), and it always does so
        after a compound that ends in a present root (داروسازی).
      base: words
      ending: ی
      after: "(?x) ^(?! .{2,} (ساز|گیر|گذار|دار|کار|شناس|پذیر|ریز|بند|نویس|فروش|پرداز|نگار|خوان|خواه
        |طلب|یاب|رسان|سنج|نشین|پرست|پرور|آفرین|انداز|خوار|باز|گر) $) .+[^یاو]$"
      examples: {کتابی: کتاب, مشکلی: مشکل}
    ezafe:
      reason: After a long vowel, the ezafe that links a noun to its modifier is written as ی.
      base: words
      ending: ی
      after: .[او]$
      examples: {صدای: صدا, دانشجوی: دانشجو}
    indefinite-after-vowel:
      reason: After a long vowel the indefinite is یی.
      base: words
      ending: یی | ئی
      after: .[او]$
      examples: {صدایی: صدا}
    possessive:
      reason: A possessive pronoun joins the end of its noun.
      base: words
      ending: "ش | {zwnj}? {plural-possessive}"
      after: .[^اه]$|[او]ه$
      examples: {کتابش: کتاب, پدرشان: پدر}
    short-possessive:
      reason: So do "my" and "your", but یت makes an abstract noun.
      base: words
      ending: م | ت
      after: .[^اهی]$|[او]ه$
      examples: {کتابم: کتاب, دلت: دل}
    clitic-after-vowel:
      reason: After a long vowel, a possessive takes a ی, and "is" loses its ا.
      base: words
      ending: "ی {zwnj}? {possessive} | مان | تان | شان | ست"
      after: .[او]$
      examples: {صدایش: صدا, صداست: صدا}
    indefinite-after-heh:
      reason: After ه or ی the indefinite is ای.
      base: words
      ending: "{zwnj} (ای | یی)"
      after: .[هی]$
      examples: {"نامه\u200cای": نامه}
    clitic-after-heh:
      reason: After ه or ی, the ezafe, possessives and "to be" follow a half-space.
      base: words
      ending: "{after-heh}"
      after: "[هی]$"
      examples: {"خانه\u200cاش": خانه, "زندگی\u200cام": زندگی}

  # These follow the plurals, because روزهای is "days" and not روزه + ای.
  known-with-rarer-ending:
    spoken-possessive:
      reason: Speech has ون for the ان of a possessive.
      base: words
      ending: "{zwnj}? {spoken-possessive}"
      after: ..[^اوه]$
      examples: {دستتون: دست, قیمتشون: قیمت}
    copula:
      reason: The persons of "to be" join an adjective or a noun.
      base: words
      ending: ند | یم
      after: ...[^اوهی]$
      examples: {معتقدند: معتقد, مجبوریم: مجبور}
    past-with-object:
      reason: The object "him, her, it" joins a verb after its person.
      base: past
      ending: (م | یم | ید | ند) ش
      examples: {خریدمش: خرید, "می\u200cانداختندش": انداخت}
    present-with-object:
      reason: So it does in the present.
      base: marked-present
      ending: (م | یم | ید | ند) ش
      examples: {"می\u200cشناسیمش": شناخت, بخریدش: خرید}
    joined-clitic-after-heh:
      reason: The endings that follow ه or ی are also typed without the half-space.
      base: words
      ending: ای | ام | اش | اند
      after: ..[هی]$
      examples: {خانهام: خانه}

  unknown:
    guess-after-half-space:
      reason: A half-space shows where an ending starts, even in a word that no list has.
      ending: "{zwnj} ({plural} | {degree})"
      after: "[^\u200c]$"
      examples: {"کریپتوگراف\u200cها": کریپتوگراف}
    guess-after-heh:
      reason: So it does after ه.
      ending: "{after-heh}"
      after: ..ه$
      examples: {"زیرسامانچه\u200cاش": زیرسامانچه}
    guess-plural:
      reason: Hardly any long word ends in ها unless it is a plural.
      ending: ها (ی | یی | ی (ش | مان | تان | شان))? | ترین
      after: "...[^\u200c]$"
      examples: {کوانتایزرهای: کوانتایزر}
    guess-agent-plural:
      reason: A word in ندگان or شدگان is the plural of a participle.
      ending: گان {after-consonant}?
      after: ..[نش]د$
      restore: ه
      examples: {"رمزگشایی\u200cکنندگان": "رمزگشایی\u200cکننده"}
