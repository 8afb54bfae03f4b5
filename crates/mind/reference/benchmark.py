"""Times Nemotron-Nano-9B-v2 with random weights, through city hall's code and through transformers.

Run it with `make benchmark`. It needs 40 GB of disk in target/benchmark, which can then be deleted.
"""

import argparse
import json
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, NemotronHConfig, PreTrainedModel

HERE = Path(__file__).parent
FOLDER = HERE.parents[2] / "target" / "benchmark"
# Random weights have no language, so any tokenizer with no more tokens than Nemotron's will do.
TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"


@dataclass
class Pace:
    """The fields of `mind::Pace`."""

    prompt: list[int]
    prompt_ms: float
    message: list[int]
    message_ms: float
    steps: list[int]
    step_ms: float
    logits: list[float]


@dataclass
class Permit:
    message: str
    answer: str
    ms: float


def make_checkpoint(pattern: str | None, place: str) -> Path:
    folder = FOLDER / f"nemotron{(pattern or '').replace('*', 'A')}"
    # The tokenizer is saved last, so a folder that has it is whole.
    if not (folder / "tokenizer.json").exists():
        sizes = json.loads((HERE / "nano-9b-v2.json").read_text())
        sizes |= {"hybrid_override_pattern": pattern} if pattern else {}
        torch.manual_seed(0)
        with torch.device(place):
            model = AutoModelForCausalLM.from_config(NemotronHConfig(**sizes), dtype=torch.bfloat16)
        model.save_pretrained(folder, max_shard_size="5GB")
        AutoTokenizer.from_pretrained(TOKENIZER).save_pretrained(folder)
    return folder


def run_city_hall(checkpoint: Path, device: str) -> tuple[str, Pace, list[Permit]]:
    cargo = ["cargo", "run", "--release", "--locked", "--package", "mind", "--example", "pace"]
    command = [*cargo, "--", str(checkpoint), device, str(FOLDER / "exports")]
    report = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return report["engine"], Pace(**report["pace"]), [Permit(**it) for it in report["permits"]]


def generate(model: PreTrainedModel, prompt: list[int], count: int) -> float:
    """The milliseconds that transformers takes to read `prompt` and write `count` tokens."""
    tokens = torch.tensor([prompt], device=model.device)
    began = time.perf_counter()
    # Bringing the tokens to the CPU waits for the GPU to finish.
    model.generate(tokens, min_new_tokens=count, max_new_tokens=count, do_sample=False).cpu()
    return (time.perf_counter() - began) * 1000


def logits_error(model: PreTrainedModel, pace: Pace) -> float:
    tokens = torch.tensor([pace.prompt + pace.message + pace.steps], device=model.device)
    theirs = model(tokens, logits_to_keep=1).logits[0, -1].float().cpu()
    return float((torch.tensor(pace.logits) - theirs).norm() / theirs.norm())


def compare(checkpoint: Path, place: str, pace: Pace, permits: list[Permit]) -> None:
    model = AutoModelForCausalLM.from_pretrained(checkpoint, dtype=torch.bfloat16).to(place)
    encode = AutoTokenizer.from_pretrained(checkpoint).encode
    generate(model, pace.prompt, 2)
    prompt_ms = generate(model, pace.prompt, 1)
    step_ms = (generate(model, pace.prompt, len(pace.steps) + 1) - prompt_ms) / len(pace.steps)
    # As `generate` is ordinarily used: it reads the whole prompt, and writes every token.
    ours = statistics.median(permit.ms for permit in permits)
    theirs = statistics.median(
        generate(model, pace.prompt + encode(permit.message), len(encode(permit.answer)))
        for permit in permits
    )
    print(f"{'milliseconds':36}{'city hall':>12}{'transformers':>14}{'ratio':>8}")
    for task, mine, peer in [
        (f"read {len(pace.prompt)} tokens", pace.prompt_ms, prompt_ms),
        ("decode one token", pace.step_ms, step_ms),
        (f"a whole permit, median of {len(permits)}", ours, theirs),
    ]:
        print(f"{task:36}{mine:12.1f}{peer:14.1f}{peer / mine:8.1f}")
    print(f"{f'read {len(pace.message)} more from a saved state':36}{pace.message_ms:12.1f}")
    print(f"The last logits differ by {logits_error(model, pace):.3f} (relative L2).")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=["cuda", "tensorrt", "cpu"], default="cuda")
    parser.add_argument("--layers", help="fewer layers, such as 'M*-', to try it on a CPU")
    arguments = parser.parse_args()
    place = "cpu" if arguments.device == "cpu" else "cuda"
    if place == "cuda" and not torch.cuda.is_available():
        parser.exit(1, "torch finds no GPU. To try this without: CITY_DEVICE=cpu LAYERS='M*-'\n")
    torch.set_grad_enabled(False)

    checkpoint = make_checkpoint(arguments.layers, place)
    torch.cuda.empty_cache()
    engine, pace, permits = run_city_hall(checkpoint, arguments.device)
    print(f"City hall ran on {engine}.", torch.cuda.get_device_name() if place == "cuda" else "")
    compare(checkpoint, place, pace, permits)


if __name__ == "__main__":
    main()
