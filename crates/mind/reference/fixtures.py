"""Makes the tiny checkpoints in tests/data/tiny, and records what transformers computes from them.

The tests read only the files that this writes. Run it with `make fixtures`.
"""

import json
import shutil
from pathlib import Path

import torch
from safetensors.torch import save_file
from tokenizers import Regex, Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import (
    LlamaConfig,
    LlamaForCausalLM,
    NemotronHConfig,
    NemotronHForCausalLM,
    PreTrainedModel,
    PreTrainedTokenizerFast,
)

FOLDER = Path(__file__).parent.parent / "tests" / "data" / "tiny"
VOCABULARY = 320
STOP_TOKENS = [2, 11, 12]
# The first is longer than the decoder reads in one run.
SEQUENCES = {"long": 150, "short": 40}
# Logits are kept for this many positions at the end of a sequence.
KEPT = 12

# Nemotron's way of cutting text, which needs look-ahead and Unicode classes.
UPPER, LOWER = r"[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]", r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]"
PIECES = (
    rf"[^\r\n\p{{L}}\p{{N}}]?{UPPER}*{LOWER}+|[^\r\n\p{{L}}\p{{N}}]?{UPPER}+{LOWER}*"
    r"|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n/]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
# Nemotron's format, in which the model reasons unless the system message says not to.
TEMPLATE = r"""
{%- set turn = namespace(reasons='/no_think' not in messages[0]['content']) -%}
{{ '<SPECIAL_10>System\n' + messages[0]['content'].replace('/no_think', '').strip() + '\n' }}
{%- for message in messages[1:] -%}
  {{ '<SPECIAL_11>' + message['role'].title() + '\n' + message['content'].strip() + '\n' }}
  {%- if message['role'] == 'assistant' -%}{{ '<SPECIAL_12>\n' }}{%- endif -%}
{%- endfor -%}
{{ '<SPECIAL_11>Assistant\n' + ('<think></think>' if turn.reasons is false else '<think>\n') }}
""".strip()
SYSTEM = "You are city hall.  Answer in JSON."
MESSAGE = "Petition: a McCafé with 12 floors,\n\nnear the 公园 🌳"


def nemotron() -> PreTrainedModel:
    """Like the 9B, it has Mamba heads that need padding, and fewer groups than heads."""
    config = NemotronHConfig(
        hybrid_override_pattern="M-*M-",
        vocab_size=VOCABULARY,
        hidden_size=64,
        intermediate_size=96,
        num_attention_heads=6,
        num_key_value_heads=2,
        head_dim=16,
        mamba_num_heads=8,
        mamba_head_dim=20,
        ssm_state_size=16,
        n_groups=2,
        chunk_size=32,
    )
    return NemotronHForCausalLM(config)


def llama() -> PreTrainedModel:
    config = LlamaConfig(
        vocab_size=VOCABULARY,
        hidden_size=64,
        intermediate_size=96,
        num_hidden_layers=2,
        num_attention_heads=4,
        num_key_value_heads=2,
        rope_parameters={"rope_type": "default", "rope_theta": 500.0},
        tie_word_embeddings=True,
    )
    return LlamaForCausalLM(config)


def randomise(model: PreTrainedModel) -> None:
    """transformers starts norms at one and matrices near zero, which would hide most mistakes."""
    for name, weight in model.named_parameters():
        if name.endswith("dt_bias"):
            weight.uniform_(-4, 0)
        elif name.endswith("A_log"):
            # Some heads must remember for long enough that a lost state shows.
            weight.uniform_(-4, 1)
        elif weight.dim() == 1:
            weight.uniform_(0.5, 1.5)
        else:
            weight.normal_(std=weight.shape[-1] ** -0.5)


def tokenizer() -> PreTrainedTokenizerFast:
    core = Tokenizer(models.BPE(ignore_merges=True))
    core.pre_tokenizer = pre_tokenizers.Sequence(
        [
            pre_tokenizers.Split(Regex(PIECES), "isolated"),
            pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False),
        ]
    )
    core.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=VOCABULARY,
        special_tokens=["<unk>", "<s>", "</s>", *(f"<SPECIAL_{n}>" for n in range(3, 13))],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    core.train_from_iterator([SYSTEM, MESSAGE, "System User Assistant <think></think>"], trainer)
    return PreTrainedTokenizerFast(
        tokenizer_object=core, bos_token="<s>", eos_token="<SPECIAL_12>", chat_template=TEMPLATE
    )


def save(model: PreTrainedModel, name: str) -> None:
    randomise(model)
    model.generation_config.eos_token_id = STOP_TOKENS
    model.to(torch.bfloat16).save_pretrained(FOLDER / name, max_shard_size="150KB")
    tokenizer().save_pretrained(FOLDER / name)

    # Read back, so that the logits are those of the saved weights, in 32-bit arithmetic.
    saved = type(model).from_pretrained(FOLDER / name, dtype=torch.float32)
    reference: dict[str, torch.Tensor] = {}
    for sequence, length in SEQUENCES.items():
        tokens = torch.randint(VOCABULARY, (length,), dtype=torch.int32)
        logits = saved(tokens[None], use_cache=False).logits[0, -KEPT:]
        reference |= {f"{sequence}.tokens": tokens, f"{sequence}.logits": logits.contiguous()}
    save_file(reference, FOLDER / f"{name}.safetensors")


def save_chat() -> None:
    messages = [
        {"role": "system", "content": f"{SYSTEM} /no_think"},
        {"role": "user", "content": MESSAGE},
    ]
    tokens = tokenizer().apply_chat_template(messages, add_generation_prompt=True)["input_ids"]
    chat = {"system": SYSTEM, "message": MESSAGE, "tokens": tokens}
    (FOLDER / "chat.json").write_text(json.dumps(chat) + "\n")


def main() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    torch.manual_seed(0)
    torch.set_grad_enabled(False)
    save(nemotron(), "nemotron")
    save(llama(), "llama")
    save_chat()


if __name__ == "__main__":
    main()
