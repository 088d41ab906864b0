# Bengali. Each value is a list of entries separated by spaces, added to those of common.yaml.
# docs/segmentation.md explains the keys. The word lists are model-written.
version: 1
# Letters and signs, without digits and currency marks.
letters: 0980-09E3 09F0-09F1 09FC-09FC 09FE-09FE
# ZWNJ and ZWJ.
joiners: "\u200c \u200d"
# Text is segmented as given, so each word below is also known with precomposed nukta letters,
# and with the vowel sign o in two parts.
spellings: "\u09af\u09bc=\u09df \u09a1\u09bc=\u09dc \u09cb=\u09c7\u09be"
# U+09F7 is a currency numerator that looks like the danda.
terminators: "\u09f7"
makeshift_terminators: "|"
glued_terminators: "! ?"
list_marks: "। \u09f7 |"
# The apostrophes of দু’টি.
connectors: "' ’ ʼ"
# The visarga, typed for a colon in times.
number_separators: "\u0983"
suffixes: >-
  মবার য়বার র্থবার তমবার ষ্ট
  টি টির টিতে টিকে টিই টিও টিরও টা টার টায় টাতে টাই টাও টে টো খানা
  টিতেই টিসহ জনসহ ইং তেই জন জনের জনকে জনে জনই জনও ম য় র্থ ষ্ঠ শ তম লা রা ঠা ই শে নং র এর এ তে কে ও
abbreviations: >-
  ডা মো মোসা মোছা মোহা মুহা মু মুহ রাহ মাও মি মিসেস প্রফে প্রকৌ ইঞ্জি অধ্যা সিনি জুনি সহ অ্যাড এড এ্যাড
  লে জেনা ব্রি ব্রিগে ক্যাপ্ট অব সা রা রহ রাযি রাদি দা বা
  শ্রী প্রফ ইঞ্জ অ্যাডভো ব্যারি পো ডো
  কি সে মে কিমি সেমি মিমি মিলি কিগ্রা গ্রা লি প্রা কো কোং হা
  খ্রি খ্রী খৃ খ্রিস্টপূ পূ হি ইং পৃ দ্র সং সম্পা অনু আনু মৃ নং রেজি গভ তাং
  বি সি ডি এফ জি এইচ আই জে কে এল এম এন পি কিউ আর এস টি ইউ ভি ডব্লিউ ডাব্লিউ ডব্লু এক্স ওয়াই জেড
  এসসি লিট ফিল
continuations: >-
  বলে বলেই বলতে বলায় শুনে ভেবে নামে নামের নামক শীর্ষক শিরোনামে এবং বা কথাটি কথাটা
  বলিয়া বলিয়াই বলল বললেন
conjunctions: কিন্তু তবে তবু অথচ আর যদি কারণ
quotatives: বলে বলেই বলিয়া বলিয়াই বলতে+বলতে
reporting_verbs: >-
  বলল বললো বলে বলেন বললেন বললাম বলেছেন বলছেন বলিল বলিলেন কহিল কহিলেন জানান জানাল জানালেন
  জিজ্ঞেস+করল জিজ্ঞেস+করলো জিজ্ঞেস+করলেন জিজ্ঞেস+করলাম জিজ্ঞাসা+করল জিজ্ঞাসা+করলেন জিজ্ঞাসা+করলাম
  জিজ্ঞাসা+করিল জিজ্ঞাসা+করিলেন প্রশ্ন+করল প্রশ্ন+করলেন জানতে+চাইল জানতে+চাইলেন
  বলে+উঠল বলে+উঠলেন চেঁচিয়ে+উঠল চিৎকার+করল চিৎকার+করে+উঠল শুধাল
final_words: >-
  ছিল ছিলেন আছে নেই হয় নয় হবে হল হলো হয়েছে গেল গেছে গেলেন করেছে করেছেন করেন যায় যাবে
