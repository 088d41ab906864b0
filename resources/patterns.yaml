# Things that look the same in every language. The normalizer protects or masks them, and the
# tokenizer keeps them whole.
#
# Write each in the syntax that Python's re and PCRE2 share: no capturing groups, no \w, \d, \s,
# \b or \p, and characters by YAML escapes. Each must run in linear time, and match no white space.
version: 1
patterns:
  # A host, then a path. The host has a scheme or www, or is bare and ends in a well-known domain;
  # domains that are also English words count only before a path. A Latin host ends with its Latin
  # letters, so that a word glued to it stays out. A path may be in any script, holds brackets only
  # in pairs, and never ends in punctuation.
  url: "(?<![A-Za-z0-9])\
    (?:\
      (?:(?:[Hh][Tt][Tt][Pp][Ss]?|[Ff][Tt][Pp][Ss]?)://|[Ww][Ww][Ww]\\.)\
      (?:[A-Za-z0-9\xc0-\u024f]++(?:[._~%:@+-]{1,2}+[A-Za-z0-9\xc0-\u024f]++)*+\
        |[\u0400-\u04ff\u0621-\u06d3\u0980-\u09ef]++\
         (?:[.\u200c-][A-Za-z0-9\u0400-\u04ff\u0621-\u06d3\u0980-\u09ef]++)*+\
        |\\[[0-9A-Fa-f:]{2,45}+\\](?::[0-9]++)?)\
      |(?<!@)(?<![A-Za-z0-9][._@-])(?:[A-Za-z0-9][A-Za-z0-9-]{0,62}+\\.){1,6}\
      (?:com|org|net|edu|gov|info|biz|xyz|app|dev|io|ai|co|tv|ir|af|tj|bd|pk|uk|de|fr|ru|ca|au|eu\
        |(?:(?<=\\.co\\.)|(?<=\\.ac\\.)|(?<=\\.gov\\.)|(?<=\\.org\\.)|(?<=\\.com\\.))[a-z]{2}\
        |(?:me|be|ly|gl|gg|in|to|it|is|us|news|site|online|blog|link)(?=/))\
      (?![A-Za-z0-9]|[A-Za-z0-9._-]{0,64}+@)(?::[0-9]{2,5}+)?\
    )\
    (?:(?=[/?#])\
      (?:[.,;:!?'*|\u200b-\u200f\u2010-\u2014’]*+\
        (?:[A-Za-z0-9/#$%&+=@^_~\xc0-\u05ff\u0620-\u06d3\u06d5-\u0963\u0966-\u167f\u1e00-\u1fff\u3041-\ud7a3-]++\
          |\\([^\\x00-\\x20\\x7f-\xa0\u1680\u2000-\u200a\u2028-\u202f\u205f\u3000()<>\"]*+\\)\
          |\\[[A-Za-z0-9_%,-]*+\\](?=[=\\[&]))\
      )*+\
    )?"

  email: "(?<![A-Za-z0-9_])[A-Za-z0-9_][A-Za-z0-9._%+-]{0,63}+\
    @(?:[A-Za-z0-9-]{1,63}+\\.){1,8}[A-Za-z]{2,}+"

  mention: "(?<![A-Za-z0-9_])@[A-Za-z0-9_]++(?:\\.[A-Za-z0-9_]++)*+"

  # It needs a letter: #1 is a number. Joiners may stand inside it.
  hashtag: "(?<![A-Za-z0-9&])#[0-9_\u0660-\u0669\u06f0-\u06f9\u09e6-\u09ef]*+\
    [A-Za-z\xc0-\xd6\xd8-\xf6\xf8-\u024f\u0400-\u04ff\u0621-\u064a\u066e-\u06d3\u0900-\u0963\u0980-\u09e3]\
    [A-Za-z0-9_\xc0-\xd6\xd8-\xf6\xf8-\u024f\u0300-\u036f\u0400-\u04ff\u0621-\u0669\u066e-\u06d3\u06d5\
      \u06f0-\u06f9\u0900-\u0963\u0980-\u09f1\u200c\u200d]*+"

  # A flag, a keycap, or pictures joined by ZWJ, each with its selector, skin tone or tags. Signs
  # that are ordinary text, such as © and ↔, count only before the emoji selector U+FE0F.
  emoji: "(?:[\U0001f1e6-\U0001f1ff]{2}\
    |[0-9#*]\ufe0f?\u20e3\
    |(?:[\u231a\u231b\u2328\u23cf\u23e9-\u23f3\u23f8-\u23fa\u25fd\u25fe\u2600-\u2767\u2795-\u2797\u27a1\
          \u27b0\u27bf\u2b05-\u2b07\u2b1b\u2b1c\u2b50\u2b55\U0001f000-\U0001faff]\
        |[\xa9\xae\u203c\u2049\u2122\u2139\u2194-\u2199\u21a9\u21aa\u24c2\u25aa\u25ab\u25b6\u25c0\u25fb\
          \u25fc\u2934\u2935\u3030\u303d\u3297\u3299]\ufe0f)\
      [\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*+\
      (?:\u200d[\u2194\u2195\u2600-\u27bf\u2b1b\U0001f000-\U0001faff][\ufe0f\U0001f3fb-\U0001f3ff]*+)*+)"
