# How `textnorm clean` recognizes Persian. The lists are model-written.
#
# A neighbour's markers are its frequent words that Persian lacks, and the letters that Persian is
# not typed with. The common forms of ye, kaf and heh mark nothing: keyboards and fonts mix them.
version: 1
name: Persian
script: Arabic
direction: rtl
# What is ignored, and which letters count as one, when words and patterns are looked up.
ignored: "[\u0640\u064b-\u065f\u0670.،؛؟!:۔]"
same_letters:
  ARABIC LETTER YEH: ARABIC LETTER FARSI YEH
  ARABIC LETTER ALEF MAKSURA: ARABIC LETTER FARSI YEH
  ARABIC LETTER KAF: ARABIC LETTER KEHEH
markers:
  Persian:
    words: >-
      از در به که را این با است برای آن یک خود تا بر هم نیز شد شده شود بود بوده باشد کرد کرده کند
      کنند کردن کنید دارد دارند داشت گفت هر اگر چه های ها می نمی باید خواهد هستند نیست پس وی آنها
      شما ولی رو خیلی هست داره میشه نداره واسه برا دیگه اینکه چون بسیار دیگر همه هیچ چو ز کز ای
  Arabic:
    words: >-
      في إلى أن إن عن التي الذي الذين هذا هذه ذلك تلك كان كانت يكون مع أو لا لم لن قد وقد
      هو هي وهو وهي ثم كما عند حيث خلال أي إذا اذا ولا وفي ومن فيه فيها له لها لهم بها منه منها أنه
      أنها لكل ليس لكن وكان وقال قال أنا انا نحن هل ماذا كيف اللي مش عشان هناك أيضا بأن
    letters:
      - ARABIC LETTER TEH MARBUTA
      - ARABIC LETTER ALEF WITH HAMZA BELOW
      - ARABIC LETTER ALEF WASLA
    # The article, alone or after a particle, but for the Persian words that begin the same way.
    pattern: >-
      [ ] (?: ال (?! [ ] | ی[ ] | ان | بته | گو | کتر | کل | کی | مپی | ماس | زام | تهاب | تماس | هام | ف[ ب] )
      | وال (?! ی | د ) | بال (?! [ اغ\u200c] | ین ) | لل )
  Urdu:
    words: >-
      کا کو سے کے نے ہے ہیں میں اور اس یہ وہ کہ تھا تھی تھے بھی ہو کیا گیا نہیں ایک ہی لیے
    letters:
      - ARABIC LETTER TTEH
      - ARABIC LETTER DDAL
      - ARABIC LETTER RREH
      - ARABIC LETTER NOON GHUNNA
      - ARABIC LETTER YEH BARREE
  Pashto:
    words: >-
      د په چې چي کې کښې څخه سره دا دغه هغه یو یوه لپاره شوې وو خو خپل خپله باندې لري
    letters:
      - ARABIC LETTER TEH WITH RING
      - ARABIC LETTER DAL WITH RING
      - ARABIC LETTER REH WITH RING
      - ARABIC LETTER REH WITH DOT BELOW AND DOT ABOVE
      - ARABIC LETTER SEEN WITH DOT BELOW AND DOT ABOVE
      - ARABIC LETTER KAF WITH RING
      - ARABIC LETTER NOON WITH RING
      - ARABIC LETTER HAH WITH HAMZA ABOVE
      - ARABIC LETTER HAH WITH THREE DOTS ABOVE
      - ARABIC LETTER YEH WITH TAIL
      - ARABIC LETTER E
  Kurdish:
    words: لە بە کە بۆ ئەو ئەم
    letters:
      - ARABIC LETTER REH WITH SMALL V BELOW
      - ARABIC LETTER LAM WITH SMALL V
      - ARABIC LETTER YEH WITH SMALL V
      - ARABIC LETTER OE
  Sindhi:
    words: جي آهي آهن ۾ ۽
    letters:
      - ARABIC LETTER BEEH
      - ARABIC LETTER BEHEH
      - ARABIC LETTER TTEHEH
      - ARABIC LETTER TEHEH
      - ARABIC LETTER TEH WITH THREE DOTS ABOVE DOWNWARDS
      - ARABIC LETTER DYEH
      - ARABIC LETTER DAL WITH THREE DOTS ABOVE DOWNWARDS
      - ARABIC LETTER REH WITH FOUR DOTS ABOVE
      - ARABIC LETTER RNOON
  Uyghur:
    words: ۋە بىلەن بىر
    letters:
      - ARABIC LETTER U
      - ARABIC LETTER YU
      - ARABIC LETTER VE
      - ARABIC LETTER NG
settings: {}
