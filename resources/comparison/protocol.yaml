# The experiment in section 4 of Wadud, Mridha and Rahman, "Word Embedding Methods for Word
# Representation in Deep Learning for Natural Language Processing".
version: 1

# Table 4 of the paper.
settings:
  F1: {window: 5, negative: 10, dim: 300}
  F2: {window: 10, negative: 15, dim: 300}
  F3: {window: 15, negative: 20, dim: 300}
  F4: {window: 20, negative: 25, dim: 300}
  F5: {window: 25, negative: 30, dim: 300}

# The paper leaves these open.
trees: 200
min_count: 2
# fastText's values. They were as accurate as word2vec's in under half the time.
learning_rate: 0.05
subsample: 1.0e-4
# In a small text every word is above that share, so the threshold is at least this many uses.
least_subsampled_count: 5

# Every setting trains on about the same number of pairs of a word and a context word: as many as
# `epochs` passes at `window` give, or `least_pairs` if that is more. `most_epochs` is the paper's.
training:
  window: 5
  epochs: 3
  least_pairs: 10_000_000
  most_epochs: 100
