# What every language's file adds to. Each value is a list of entries separated by spaces.
# docs/segmentation.md explains the keys.
version: 1
terminators: "! ? ؟ ⸮ ‼ ⁉ । ॥ \u06d4"
# Python's \d covers the digits of every script. U+066B and U+066C are the Arabic separators.
number_separators: ". : \u066b \u066c"
date_separators: "/ -"
thousands_separators: ", ،"
# The soft hyphen and the invisible marks that people type between letters in place of a joiner.
connectors: "\xad \u200b \u200e \u200f \u2060 \ufeff"
abbreviations: >-
  Mr Mrs Ms Dr Prof Md Mst Engr Adv Sr Jr St Mt Lt Col Gen Capt Maj Cdr Sgt Rev Hon
  Mohd Messrs Pvt Bros Ave Rd Ed Eds Pp pg ch ca viz www
  Inc Ltd Co Corp Dept Univ Fig fig Vol vol pp ed eds vs cf al approx Tk Rs Ph Sc
  Jan Feb Apr Jun Jul Aug Sep Sept Oct Nov Dec
