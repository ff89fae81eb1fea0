"""The small models behind the text metrics. They run on this machine, from the `metrics` extra."""

from collections.abc import Sequence
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from dramaloom.errors import InputError, StoppedError

# One row for each text or token, of length 1.
Vectors = NDArray[np.float64]

EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
NLI = "cross-encoder/nli-deberta-v3-small"
# The model and layer that BERTScore itself uses for text in several languages.
BERT, BERT_LAYER = "google-bert/bert-base-multilingual-cased", 9


class TextModels(Protocol):
    def embed(self, texts: Sequence[str]) -> Vectors: ...

    def embed_tokens(self, text: str) -> Vectors:
        """The first and last rows are the marks around the text."""
        ...

    def contradiction(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """How likely the second text of each pair contradicts the first. English only."""
        ...


class HubModels:
    def __init__(self) -> None:
        if not find_spec("sentence_transformers"):
            raise InputError(
                '--text-metrics needs the metrics extra. In a clone: pip install ".[metrics]"'
            )

    def embed(self, texts: Sequence[str]) -> Vectors:
        return unit(self._embedder.encode(list(texts), show_progress_bar=False))

    def embed_tokens(self, text: str) -> Vectors:
        tokenizer, model = self._bert
        with import_module("torch").inference_mode():
            given = tokenizer(text, return_tensors="pt", truncation=True)
            layers = model(**given, output_hidden_states=True).hidden_states
        return unit(layers[BERT_LAYER][0].numpy())

    def contradiction(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        if not pairs:
            return []
        chances = self._nli.predict(list(pairs), apply_softmax=True, show_progress_bar=False)
        return [float(row[self._nli.config.label2id["contradiction"]]) for row in chances]

    @cached_property
    def _embedder(self) -> Any:
        return _loaded(import_module("sentence_transformers").SentenceTransformer, EMBEDDER)

    @cached_property
    def _nli(self) -> Any:
        return _loaded(import_module("sentence_transformers").CrossEncoder, NLI)

    @cached_property
    def _bert(self) -> tuple[Any, Any]:
        library = import_module("transformers")
        tokenizer = _loaded(library.AutoTokenizer.from_pretrained, BERT)
        return tokenizer, _loaded(library.AutoModel.from_pretrained, BERT)


def unit(rows: Any) -> Vectors:
    vectors = np.asarray(rows, dtype=np.float64)
    lengths: Vectors = np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors / np.maximum(lengths, 1e-12)


def _loaded(load: Any, name: str) -> Any:
    logging = import_module("transformers").logging
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        return load(name)
    except OSError as error:
        raise StoppedError(f"cannot load {name} from Hugging Face: {error}") from error
