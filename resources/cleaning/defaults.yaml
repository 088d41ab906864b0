# The settings of `textnorm clean`. A file in languages/ adjusts them, and a user's file after it.
# The filters follow Gopher (Rae et al., 2021) and FineWeb-2 (Penedo et al., 2025). Their
# limits are looser here, since news repeats long titles and its lead.
version: 1
input:
  text_field: text
  id_field: id
  max_characters: 5000000
normalize:
  profile: standard
  enable: []
  disable: []
  charmaps: []
mask:
  emails: false
  phones: false
  keep_fields: []
language:
  min_script_share: 0.4
  max_other_language_share: 0.5
quality:
  min_words: 50
  min_mean_word_length: 2.0
  max_mean_word_length: 10.0
  min_alphabetic_share: 0.6
  max_hash_or_ellipsis_share: 0.15
  min_stopword_share: 0.05
  max_bullet_line_share: 0.9
  max_ellipsis_line_share: 0.5
  max_fragment_share: 0.7
repetition:
  max_duplicate_line_share: 0.25
  max_top_2gram_share: 0.25
  max_top_3gram_share: 0.25
  max_top_4gram_share: 0.25
  max_repeated_5gram_share: 0.4
  max_repeated_10gram_share: 0.3
deduplicate:
  near: true
  similarity: 0.8
  # Short shingles forgive scattered edits, so the similarity can be high enough to spare distinct
  # pages that share their boilerplate.
  shingle_characters: 8
  bands: 32
  hashes_per_band: 8
execution:
  tasks: 0
ray:
  address: ""
  memory_gb: 1
slurm:
  partition: ""
  time: "12:00:00"
  memory_gb: 2
  account: ""
  qos: ""
  max_running_tasks: 0
  setup: ""
