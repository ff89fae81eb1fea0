"""Llama-architecture safetensors to one 4-bit GGUF file."""

import json
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Kind
from numpy.typing import NDArray

from dramaloom.errors import InputError

_FLOATS = {"BF16": np.uint16, "F16": np.float16, "F32": np.float32}
# Below this width, four bits a weight leave a model unable to write a sentence.
_NARROW = 1024


def check_convertible(config: dict[str, Any], name: str) -> None:
    if config.get("model_type") != "llama" or config.get("rope_scaling"):
        raise InputError(
            f"{name} cannot be converted: only the plain Llama architecture can. "
            "Name a GGUF version of it."
        )


def convert(folder: Path, out: Path) -> None:
    config = _json(folder / "config.json")
    check_convertible(config, str(folder))
    writer = gguf.GGUFWriter(out, "llama", use_temp_file=True)
    _describe(writer, config)
    _add_tokenizer(writer, folder, config)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for file in sorted(folder.glob("*.safetensors")):
        with file.open("rb") as stream:
            size = int.from_bytes(stream.read(8), "little")
            header = json.loads(stream.read(min(size, 100_000_000)))
        for source, entry in header.items():
            if name := names.get_name(source, try_suffixes=(".weight", ".bias")):
                start = 8 + size + entry["data_offsets"][0]
                _add_tensor(writer, name, _floats(file, start, entry), config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _floats(file: Path, start: int, entry: dict[str, Any]) -> NDArray[np.float32]:
    raw = np.fromfile(file, _FLOATS[entry["dtype"]], int(np.prod(entry["shape"])), offset=start)
    if entry["dtype"] == "BF16":
        raw = (raw.astype(np.uint32) << 16).view(np.float32)
    return raw.astype(np.float32, copy=False).reshape(entry["shape"])


def _add_tensor(
    writer: gguf.GGUFWriter, name: str, weights: NDArray[np.float32], config: dict[str, Any]
) -> None:
    if ".attn_q." in name or ".attn_k." in name:
        # llama.cpp rotates neighbouring pairs of a head, and transformers rotates its halves.
        halves = weights.reshape(-1, 2, _head_size(config) // 2, *weights.shape[1:])
        weights = halves.swapaxes(1, 2).reshape(weights.shape)
    if weights.ndim == 1 or weights.shape[-1] % 32:
        kind = Kind.F32
    elif name.startswith(("token_embd", "output.")) or config["hidden_size"] < _NARROW:
        kind = Kind.Q8_0
    else:
        kind = Kind.Q4_0
    writer.add_tensor(name, gguf.quantize(weights, kind), raw_dtype=kind)


def _head_size(config: dict[str, Any]) -> int:
    return int(config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"])


def _describe(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    heads = config["num_attention_heads"]
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config.get("num_key_value_heads", heads))
    writer.add_key_length(_head_size(config))
    writer.add_value_length(_head_size(config))
    writer.add_rope_dimension_count(_head_size(config))
    writer.add_rope_freq_base(config.get("rope_parameters", config).get("rope_theta", 10_000))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _add_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    tokenizer, settings = _json(folder / "tokenizer.json"), _json(folder / "tokenizer_config.json")
    splitting = json.dumps(tokenizer["pre_tokenizer"])
    if "ByteLevel" not in splitting:
        raise InputError(
            f"{folder} cannot be converted: its tokenizer is not byte-level BPE. "
            "Name a GGUF version of it."
        )
    added = {token["id"]: token for token in tokenizer["added_tokens"]}
    texts = {number: text for text, number in tokenizer["model"]["vocab"].items()}
    texts |= {number: token["content"] for number, token in added.items()}
    kinds = dict.fromkeys(texts, gguf.TokenType.NORMAL)
    for number, token in added.items():
        kinds[number] = gguf.TokenType.CONTROL if token["special"] else gguf.TokenType.USER_DEFINED
    numbers = range(config["vocab_size"])
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    rules = {"Digits": "smollm", "Split": "llama-bpe", "ByteLevel": "gpt-2"}
    writer.add_tokenizer_pre(next(rule for step, rule in rules.items() if step in splitting))
    writer.add_token_list([texts.get(number, f"[PAD{number}]") for number in numbers])
    writer.add_token_types([kinds.get(number, gguf.TokenType.UNUSED) for number in numbers])
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    for add, key in ((writer.add_bos_token_id, "bos"), (writer.add_eos_token_id, "eos")):
        if (number := config.get(f"{key}_token_id")) is not None:
            add(number[-1] if isinstance(number, list) else number)
    template = folder / "chat_template.jinja"
    writer.add_chat_template(
        template.read_text("utf-8") if template.exists() else settings.get("chat_template")
    )
