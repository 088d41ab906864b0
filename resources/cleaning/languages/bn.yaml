# How `textnorm clean` recognizes Bengali. The lists are model-written.
#
# Assamese has its own ra. Its words are listed too, since it is also typed with Bengali ra. Its wa
# marks nothing alone: converters from older fonts put it for ra in Bengali text.
version: 1
name: Bengali
script: Bengali
direction: ltr
# What is ignored, and which letters count as one, when words and patterns are looked up.
ignored: "[\u200c\u200d\u09bc।,?!]"
same_letters:
  BENGALI LETTER RA WITH MIDDLE DIAGONAL: BENGALI LETTER RA
  BENGALI LETTER YYA: BENGALI LETTER YA
  RIGHT SINGLE QUOTATION MARK: APOSTROPHE
  MODIFIER LETTER APOSTROPHE: APOSTROPHE
markers:
  Bengali:
    words: >-
      এবং ও এর থেকে করে করেন করতে করেছে করেছেন হবে হচ্ছে হতে তিনি জন্য সঙ্গে সাথে একটি একটা এটি
      বলেন বলে মধ্যে ছিল ছিলেন না নেই নি তাদের আমাদের এ আর তবে হলে অনেক কিছু দিতে কাছে যা তা আমার
      হয়েছে হয়ে নিয়ে দিয়ে রয়েছে যায় নয় তাকে তারা আপনি আপনার করুন করবে
  Assamese:
    words: >-
      আরু হৈছে হৈছিল হৈ তেওঁ তেওঁর তেওঁক তেওঁলোকে তেখেত বাবে পরা সৈতে বুলি এজন আছিল করিছে করিছিল
      করিব করক করোঁ নাছিল লগতে লগত মই মোক কৈছে লৈ গৈ মাজত পিছত ওপরত ভিতরত চনত চনর হ'ল হ'ব হ'লে
      নহয় নহ'ব আপুনি আপোনার সকলো এইটো সেইটো ইয়াত ইয়ার ইয়াক এতিয়া যেতিয়া তেতিয়া কিয় পারিব লাগিব
      হোৱা যোৱা পোৱা কোৱা নোৱারি নোৱারে দিয়ক থকা নথকা
    letters:
      - BENGALI LETTER RA WITH MIDDLE DIAGONAL
    # The dative ending, and the plural.
    pattern: লৈ[ ] | বোর[ ]
settings:
  quality:
    min_mean_word_length: 3.0
    max_mean_word_length: 14.0
