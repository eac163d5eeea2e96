"""Runs the benchmark programs and prints their ratios. docs/speed.md gives the method."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

Figures = dict[str, float]
BIN = Path(__file__).parent.parent / "build" / "bin"
GROWTH_STEPS = 2
TARGETS = {
    "luajit_per_pair": ("at least", 10),
    "luajit_loop": ("at least", 5),
    "luajit_predictable": ("at least", 0.8),
    "over_simd": ("at most", 2.5),
    "step_over_plain": ("at most", 2),
    "growth": ("at most", 12),
    "spike": ("at most", 3),
    "bytes_per_contact": ("at most", 256),
    "broadcast_over_plain": ("at most", 1),
    "sweep_speedup": ("at least", 1.7),
}


def output_of(*command: object) -> str:
    words = [str(word) for word in command]
    print("bench:", *(Path(word).name for word in words), file=sys.stderr)
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout


def figures_of(program: str, *arguments: object) -> Figures:
    lines = output_of(BIN / program, *arguments).splitlines()
    return {name: float(value) for name, value in map(str.split, lines)}


def pairs() -> Figures:
    time_of = figures_of("bench_pairs") | figures_of("bench_lua54")
    figures = {f"ns_{name}": value for name, value in time_of.items()}
    for vectors, suffix in (("avx2" if "entente_avx2" in time_of else "sse2", ""), ("sse2", "_sse2")):
        ours, ours_predictable = time_of[f"entente_{vectors}"], time_of[f"predictable_entente_{vectors}"]
        figures |= {
            f"luajit_per_pair{suffix}": time_of["luajit_per_pair"] / ours,
            f"luajit_loop{suffix}": time_of["luajit_loop"] / ours,
            f"luajit_predictable{suffix}": time_of["predictable_luajit_loop"] / ours_predictable,
            f"over_simd{suffix}": ours / time_of[f"simd_{vectors}"],
        }
    return figures


def steps() -> Figures:
    crowd = figures_of("bench_world", "steps", 1000, 999, 500)
    return {
        "ms_step_1000": 1e3 * crowd["mean"],
        "spike": crowd["p99"] / crowd["median"],
        "bytes_per_contact": crowd["bytes_per_contact"],
        **{f"ms_step_{size}": 1e3 * figures_of("bench_world", "steps", size, size, 500)["mean"] for size in (8, 64)},
    }


def instructions_of(*arguments: object) -> int:
    with tempfile.NamedTemporaryFile("r") as profile:
        output_of("valgrind", "--quiet", "--tool=callgrind", "--instr-atstart=no", "--collect-atstart=no",
                  f"--callgrind-out-file={profile.name}", BIN / "bench_world", *arguments)
        return next(int(line.split()[1]) for line in profile if line.startswith("totals:"))


def growth() -> Figures:
    small, large = (instructions_of("steps", size, 50, GROWTH_STEPS) for size in (1000, 10000))
    quick, slow = (figures_of("bench_world", "steps", size, 50, 20)["mean"] for size in (1000, 10000))
    return {"growth": large / small, "growth_in_time": slow / quick, "ms_step_10000_sparse": 1e3 * slow}


def broadcast() -> Figures:
    seconds = figures_of("bench_world", "broadcast")
    return {"broadcast_over_plain": seconds["entente"] / seconds["plain"], "us_broadcast": 1e6 * seconds["entente"]}


def sweep() -> Figures:
    seconds, outputs = [], []
    for threads in (1, 2):
        start = time.perf_counter()
        outputs.append(output_of(BIN / "entente", "sweep", "continents", "--games", 24, "--threads", threads, "--json"))
        seconds.append(time.perf_counter() - start)
    if outputs[0] != outputs[1]:
        sys.exit("bench: a sweep on two threads does not agree with the same on one")
    return {"sweep_speedup": seconds[0] / seconds[1]}


def chores() -> Figures:
    figures = {}
    for scale in (1, 10):
        for name, value in figures_of("bench_world", "chores", scale).items():
            is_count = name.endswith(("_bytes", "_allocations"))
            figures[f"{name}_x{scale}" if is_count else f"us_{name}_x{scale}"] = value if is_count else 1e6 * value
    return figures


def print_table(figures: Figures) -> None:
    for name, (bound, target) in TARGETS.items():
        if name in figures:
            is_met = figures[name] >= target if bound == "at least" else figures[name] <= target
            print(f"{name:32}{figures[name]:12.2f}  {bound} {target}{'' if is_met else ': MISSED'}")
    for name in sorted(figures.keys() - TARGETS.keys()):
        print(f"{name:32}{figures[name]:12.2f}")


def main() -> None:
    parts: dict[str, Callable[[], Figures]] = {
        part.__name__: part for part in (pairs, steps, growth, broadcast, sweep, chores)
    }
    parser = argparse.ArgumentParser(prog="./dev bench", description="Measures Entente and its peers.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(parts)} (default: all)")
    parser.add_argument("--json", action="store_true", help="print one object")
    options = parser.parse_args()
    if unknown := set(options.parts) - parts.keys():
        parser.error(f"there is no part named {', '.join(sorted(unknown))}")
    figures: Figures = {}
    try:
        for name in options.parts or parts:
            figures |= parts[name]()
    except subprocess.CalledProcessError as failure:
        sys.exit(f"bench: {failure}")
    if "ms_step_1000" in figures and "ns_plain" in figures:
        # Over a million pairs, nanoseconds a pair are milliseconds a pass.
        figures["step_over_plain"] = figures["ms_step_1000"] / figures["ns_plain"]
    if options.json:
        print(json.dumps(figures))
    else:
        print_table(figures)


if __name__ == "__main__":
    main()
