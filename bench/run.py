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
    "real_lua54": ("at least", 2),
    "real_luajit": ("at least", 1),
    "step_instructions": ("at most", 4_000_000),
    "load_instructions": ("at most", 60_000_000),
    "holdings_growth": ("at most", 5),
    "hitch": ("at most", 3),
    "save_over_parse": ("at most", 1),
    "luajit_branch_free": ("at least", 1),
    "luajit_predictable": ("at least", 0.8),
    "over_simd": ("at most", 2.5),
    "growth": ("at most", 12),
    "bytes_per_contact": ("at most", 256),
    "sweep_speedup": ("at least", 1.7),
}


def output_of(*command: object) -> str:
    words = [str(word) for word in command]
    print("bench:", *(Path(word).name for word in words), file=sys.stderr)
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout


def figures_in(output: str) -> Figures:
    return {name: float(value) for name, value in map(str.split, output.splitlines())}


def figures_of(program: str, *arguments: object) -> Figures:
    return figures_in(output_of(BIN / program, *arguments))


def instructions_of(options: list[str], *arguments: object) -> float:
    """For each call that the program reports, if it reports any."""
    with tempfile.NamedTemporaryFile("r") as profile:
        output = output_of("valgrind", "--quiet", "--tool=callgrind", "--collect-atstart=no", *options,
                           f"--callgrind-out-file={profile.name}", BIN / "bench_world", *arguments)
        total = next(int(line.split()[1]) for line in profile if line.startswith("totals:"))
        return total / figures_in(output).get("calls", 1)


def real() -> Figures:
    figures: Figures = {}
    for peer in ("lua54", "luajit"):
        seconds = figures_of(f"bench_real_{peer}")
        figures |= {f"real_{peer}": seconds["lua"] / seconds["entente"], f"us_real_{peer}": 1e6 * seconds["lua"],
                    "us_real_entente": 1e6 * seconds["entente"]}
    return figures


def shipped() -> Figures:
    step = "entente::World::step(long, entente::StepOptions const&)"
    return {
        "step_instructions": instructions_of([f"--toggle-collect={step}"], "continents"),
        "load_instructions": instructions_of(["--toggle-collect=entente::bench::count_load()"], "standard"),
    }


def realms() -> Figures:
    small, large = (figures_of("bench_world", "realms", *sizes) for sizes in ((15, 40), (150, 400)))
    return {
        "holdings_growth": large["step"] / small["step"],
        "hitch": large["worst_call"] / large["median_call"],
        "save_over_parse": max(large["save"], large["load"]) / large["parse"],
        "realms_save_bytes": large.pop("save_bytes"),
        **{f"ms_realms_{name}": 1e3 * seconds for name, seconds in large.items()},
    }


def pairs() -> Figures:
    time_of = figures_of("bench_pairs") | figures_of("bench_lua54")
    figures = {f"ns_{name}": value for name, value in time_of.items()}
    for vectors, suffix in (("avx2" if "entente_avx2" in time_of else "sse2", ""), ("sse2", "_sse2")):
        ours, ours_predictable = time_of[f"entente_{vectors}"], time_of[f"predictable_entente_{vectors}"]
        figures |= {
            f"luajit_branch_free{suffix}": time_of["luajit_branch_free"] / ours,
            f"luajit_predictable{suffix}": time_of["predictable_luajit_loop"] / ours_predictable,
            f"over_simd{suffix}": ours / time_of[f"simd_{vectors}"],
        }
    return figures


def steps() -> Figures:
    crowd = figures_of("bench_world", "steps", 1000, 999, 500)
    return {
        "ms_step_1000": 1e3 * crowd["mean"],
        "bytes_per_contact": crowd["bytes_per_contact"],
        **{f"ms_step_{size}": 1e3 * figures_of("bench_world", "steps", size, size, 500)["mean"] for size in (8, 64)},
    }


def growth() -> Figures:
    options = ["--instr-atstart=no"]
    small, large = (instructions_of(options, "steps", size, 50, GROWTH_STEPS) for size in (1000, 10000))
    quick, slow = (figures_of("bench_world", "steps", size, 50, 20)["mean"] for size in (1000, 10000))
    return {"growth": large / small, "growth_in_time": slow / quick, "ms_step_10000_sparse": 1e3 * slow}


def broadcast() -> Figures:
    return {"us_broadcast": 1e6 * figures_of("bench_world", "broadcast")["entente"]}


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
        part.__name__: part for part in (real, shipped, realms, pairs, steps, growth, broadcast, sweep, chores)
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
    if options.json:
        print(json.dumps(figures))
    else:
        print_table(figures)


if __name__ == "__main__":
    main()
