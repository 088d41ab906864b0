# Persian. Each value is a list of entries separated by spaces, added to those of common.yaml.
# docs/segmentation.md explains the keys. The word lists are model-written.
version: 1
# The Arabic script with its diacritics and presentation forms.
letters: >-
  0621-063F 0641-065F 066E-06D3 06D5-06DC 06DF-06E8 06EA-06EF 06FA-06FF 0610-061A 0750-077F
  08A0-08E1 08E3-08FF FB50-FD3D FD50-FDFB FE70-FEFC
# Tatweel, ZWNJ and ZWJ.
joiners: "\u0640 \u200c \u200d"
# Text is segmented as given, so each word below is also known with the Arabic ye and kaf.
spellings: "\u06cc=\u064a \u06a9=\u0643"
glued_terminators: ". ! ?"
# A slash is also the decimal point.
number_separators: /
suffixes: ام م امین مین اُم ها های هایی ای ی
# The second entry is heh and ZWJ.
abbreviations: >-
  هـ ه‍ الف صص رک نک قس ره عج
  بی اف جی اچ ال کیو آر اس تی یو دبلیو دابلیو ایکس آی
ambiguous_initials: ای ام ان او وی کی وای سی دی پی
continuations: و را که یا نیز است بود شد نامیده
conjunctions: اما ولی چون زیرا تا بلکه
quotatives: گویان
reporting_verbs: >-
  گفت گفتم گفتیم گفتند گفته گوید میگوید گویند پرسید پرسیدم پرسیدند پرسد میپرسد
  افزود نوشت فرمود فرمودند فریاد+زد داد+زد صدا+زد جواب+داد پاسخ+داد
final_words: >-
  است نیست هست بود نبود بودم بودند شد نشد شدم شدند شود میشود شوند باشد کرد نکرد کردم کردند
  کند میکند کنند کنم کنید دارد ندارد دارم دارند داشت نداشت داد دهد رفت رفتم رفتند آمد آمدم آمدند اند
