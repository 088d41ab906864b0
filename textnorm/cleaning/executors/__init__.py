"""Running the stages of a job with each of datatrove's executors."""
