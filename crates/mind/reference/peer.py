"""Writes a downloaded Llama checkpoint as a GGUF for llama.cpp, at city hall's bit widths."""

import argparse
import json
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 (it teaches NumPy bf16)
import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors import safe_open


def pair_channels(weights: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """Reorders a head's rows, since llama.cpp rotates neighbours and transformers rotates halves."""
    halves = weights.reshape(heads, 2, -1, weights.shape[1])
    return halves.swapaxes(1, 2).reshape(weights.shape)


def add_vocabulary(writer: gguf.GGUFWriter, path: str) -> None:
    tokenizer = json.loads(Path(path).read_text())
    ids = tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    kinds = [gguf.TokenType.CONTROL if it in special else gguf.TokenType.NORMAL for it in tokens]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    writer.add_token_merges(tokenizer["model"]["merges"])


def convert(model: str, target: Path) -> None:
    config = json.loads(Path(hf_hub_download(model, "config.json")).read_text())
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_eos_token_id(config["eos_token_id"])
    add_vocabulary(writer, hf_hub_download(model, "tokenizer.json"))

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    formats = gguf.GGMLQuantizationType
    with safe_open(hf_hub_download(model, "model.safetensors"), "numpy") as tensors:
        for name in tensors.keys():  # noqa: SIM118 (it is no dictionary)
            weights = tensors.get_tensor(name).astype(np.float32)
            if count := heads.get(name.split(".")[-2]):
                weights = pair_channels(weights, count)
            bits = formats.Q4_0 if ".layers." in name else formats.Q8_0
            kept = bits if weights.ndim == 2 else formats.F32
            renamed = names.get_name(name, try_suffixes=[".weight"])
            writer.add_tensor(renamed, gguf.quants.quantize(weights, kept), raw_dtype=kept)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="its id on the hub")
    parser.add_argument("target", type=Path)
    arguments = parser.parse_args()
    partial = arguments.target.with_suffix(".partial")
    convert(arguments.model, partial)
    partial.rename(arguments.target)


if __name__ == "__main__":
    main()
