"""What a training run is asked to do, and the limits on the size of vectors."""

from dataclasses import dataclass

from textnorm.errors import ConfigError

MODELS = ("word2vec-sg", "word2vec-cbow", "glove", "fasttext-sg", "fasttext-cbow")
MAX_DIM = 10_000
# How many words the commands load of published vectors, which can have millions.
DEFAULT_LIMIT = 500_000
# GloVe's own tool has 0.05, but scales the gradients in AdaGrad's sum, which makes larger steps.
_LEARNING_RATES = {"word2vec": 0.025, "fasttext": 0.05, "glove": 0.15}
_RANGES = {
    "dim": (1, MAX_DIM),
    "window": (1, 1000),
    "negative": (1, 1000),
    "epochs": (1, 100_000),
    "min_count": (1, 2**31 - 1),
    "seed": (0, 2**31 - 1),
}


@dataclass(frozen=True)
class Settings:
    """None takes the model's default, which follows its original tool.

    `subsample` is the share of the text above which a word is thinned out; 0 keeps every one.
    GloVe ignores it, and `negative`.
    """

    model: str = "word2vec-sg"
    dim: int = 100
    window: int = 5
    negative: int = 5
    epochs: int | None = None
    min_count: int = 5
    seed: int = 1
    learning_rate: float | None = None
    subsample: float | None = None

    def __post_init__(self) -> None:
        if self.model not in MODELS:
            raise ConfigError(f"unknown model {self.model!r}: choose from {', '.join(MODELS)}")
        for name, (least, most) in _RANGES.items():
            value = self.passes if name == "epochs" else getattr(self, name)
            if type(value) is not int or not least <= value <= most:
                raise ConfigError(
                    f"{name} must be a whole number from {least} to {most:,}, not {value!r}"
                )
        for name in ("learning_rate", "subsample"):
            value = getattr(self, name)
            if value is not None and not (type(value) in (int, float) and 0 <= value < 1):
                raise ConfigError(f"{name} must be a fraction such as 0.001, not {value!r}")
        # gensim's fastText CBOW does not bound its steps, and crashes once they overflow.
        highest = 1 / max(self.window, 5) if self.model == "fasttext-cbow" else 1
        if not 0 < self.rate <= highest:
            raise ConfigError(
                f"for {self.model} with window {self.window}, "
                f"learning_rate must be above 0 and at most {highest:.3g}, not {self.rate}"
            )

    @property
    def passes(self) -> int:
        """The number of epochs that will run."""
        if self.epochs is not None:
            return self.epochs
        return 25 if self.model == "glove" else 5

    @property
    def rate(self) -> float:
        """The learning rate at which training starts."""
        if self.learning_rate is not None:
            return self.learning_rate
        return _LEARNING_RATES[self.model.partition("-")[0]]

    @property
    def thinning(self) -> float:
        """The threshold of subsampling that will be used."""
        if self.subsample is not None:
            return self.subsample
        return 1e-4 if self.model.startswith("fasttext") else 1e-3
