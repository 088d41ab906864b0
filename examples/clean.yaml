# Every setting of `textnorm clean`, at its default for Persian. Keep the lines that you change:
#
#   textnorm clean crawl/ --lang fa --config clean.yaml -o cleaned
#
# `false` switches off normalize, language, quality, repetition or deduplicate, as in
# `quality: false`. `null` lifts a min_ or max_ limit. A share is a number from 0 to 1.
version: 1

input:
  text_field: text
  id_field: id                      # A record without one gets FILE:LINE.
  max_characters: 5000000

mask:                               # --mask sets both.
  emails: false
  phones: false
  keep_fields: []                   # Fields to leave unmasked, such as a column of product codes.

language:
  min_script_share: 0.4             # Of the letters, not counting URLs and e-mail addresses.
  max_other_language_share: 0.5     # A neighbour's markers, of those and the language's own.

normalize:                          # As for `textnorm normalize`. Paths start from this file.
  profile: standard
  enable: []
  disable: []
  charmaps: []

quality:
  min_words: 50
  min_mean_word_length: 2.0         # 3.0 for Bengali
  max_mean_word_length: 10.0        # 14.0 for Bengali
  min_alphabetic_share: 0.6         # Words that start with a letter, of all words and numbers.
  max_hash_or_ellipsis_share: 0.15  # Hash signs or ellipses, for each word.
  min_stopword_share: 0.05
  max_bullet_line_share: 0.9        # Lines under 150 characters that start with a bullet.
  max_ellipsis_line_share: 0.5
  max_fragment_share: 0.7           # Characters in lines under 20 that end no sentence.

repetition:                         # Each is a share of the characters.
  max_duplicate_line_share: 0.25
  max_top_2gram_share: 0.25         # The most frequent phrase, if it occurs five times or more.
  max_top_3gram_share: 0.25
  max_top_4gram_share: 0.25
  max_repeated_5gram_share: 0.4     # Runs of words that have occurred before.
  max_repeated_10gram_share: 0.3

deduplicate:
  near: true                        # With false, only exact copies go.
  similarity: 0.8                   # The least Jaccard similarity of a near copy's shingles.
  shingle_characters: 8
  bands: 32                         # For a lower similarity, use more bands of fewer hashes.
  hashes_per_band: 8

execution:
  tasks: 0                          # Also the most files in kept/. 0 goes by the input's size.

ray:
  address: ""                       # Such as auto or HOST:6379. Empty starts a private Ray.
  memory_gb: 1                      # For each task.

slurm:
  partition: ""
  time: "12:00:00"                  # For each task.
  memory_gb: 2
  account: ""
  qos: ""
  max_running_tasks: 0              # 0 sets no limit.
  setup: ""                         # Shell commands to run first, such as `module load python`.
