"""Word vectors: training, loading and the benchmarks that score them."""
