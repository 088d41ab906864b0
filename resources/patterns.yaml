# Things that look the same in every language. The normalizer protects or masks them, and the
# tokenizer keeps them whole.
#
# Write each in the syntax that Python's re and PCRE2 share: no capturing groups, no \w, \d, \s,
# \b or \p, and characters by YAML escapes. Each must run in linear time, and match no white space.
version: 1
patterns:
  url: "(?<![A-Za-z0-9])(?:(?:[Hh][Tt][Tt][Pp][Ss]?|[Ff][Tt][Pp])://|[Ww][Ww][Ww]\\.)[^\\x00-\\x20<>\"\xa0«»“”،؛؟।॥\u2000-\u200a\u2028\u2029\u202f\u3000]*[^\\x00-\\x20<>\"\xa0«»“”،؛؟।॥\u2000-\u200f\u2028-\u202f\u3000.,;:!?'’)\\]}…]"
  email: "(?<![A-Za-z0-9._%+-])[A-Za-z0-9._%+-]++@(?:[A-Za-z0-9-]++\\.)+[A-Za-z]{2,}"
  mention: "(?<![A-Za-z0-9_.])@[A-Za-z0-9_]++(?:\\.[A-Za-z0-9_]++)*+"
  hashtag: "(?<![A-Za-z0-9&\u0621-\u06d3\u0980-\u09e3])#[0-9_]*+[A-Za-z\u0621-\u06d3\u0980-\u09e3][A-Za-z0-9_\u0621-\u0669\u066e-\u06d3\u06f0-\u06f9\u0980-\u09f1\u200c\u200d]*+"
  emoji: "(?:[\U0001f1e6-\U0001f1ff]{2}|[0-9#*]\ufe0f?\u20e3|[\u2600-\u27bf\u2b50\u2b55\U0001f000-\U0001faff][\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*+(?:\u200d[\u2194\u2195\u2600-\u27bf\u2b1b\U0001f000-\U0001faff][\ufe0f\U0001f3fb-\U0001f3ff]*+)*+)"
