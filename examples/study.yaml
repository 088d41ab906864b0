# The Persian paper's full study: textnorm embed study examples/study.yaml -o results --jobs 0
# docs/embeddings.md says how to get the text and the benchmarks. Paths are relative to this file.
version: 1
lang: fa

# Text as it was written: Wikipedia dumps, or text, JSONL or CSV files. The study normalizes it
# in each of the ways that it compares.
corpus: [fawiki*]

# Any of the three.
benchmarks:
  analogy: analogy.csv
  categories: categories.csv
  relatedness: relatedness.csv

# For every model. `epochs`, `learning_rate` and `subsample` can be set too.
training: {min_count: 5, negative: 5, seed: 1}

# Each section below can be left out. The values in `grid` and `normalization` are the defaults.
grid:
  form: fa42
  models: [word2vec-sg, word2vec-cbow, glove, fasttext-sg, fasttext-cbow]
  dims: [50, 100, 300]
  windows: [2, 4, 6, 8, 10]

normalization:
  forms: [raw, standard, fa42, hazm] # hazm is left out where it is not installed
  model: word2vec-sg
  dim: 100
  window: 5
  seeds: [1, 2, 3]

# Published vectors: a file or a Hugging Face repository. This one is a download of several GB.
baseline: {vectors: facebook/fasttext-fa-vectors, limit: 200000}
