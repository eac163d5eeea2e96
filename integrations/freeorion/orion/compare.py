"""Entente against the three scripted seats: all four in each game, and each in every seat of every galaxy."""

from collections.abc import Callable
from dataclasses import replace
from math import sqrt
from statistics import NormalDist, mean, stdev

from .match import SCRIPTED, Empire, Match, Turn

MEASURES: dict[str, Callable[[Empire], float]] = {
    "Planets": lambda each: len(each.planets), "Production": lambda each: each.production,
}


def rotations(first: Match, galaxies: int, seat: str) -> list[Match]:
    seats = (seat, *SCRIPTED)
    return [replace(first, seed=first.seed + galaxy, seats=seats[-turn:] + seats[:-turn])
            for galaxy in range(galaxies) for turn in range(len(seats))]


def margin(values: list[float]) -> float:
    """Half of the mean's 95% interval. Student's t is by its series, to within 1% from four values up."""
    z, freedom = NormalDist().inv_cdf(0.975), len(values) - 1
    t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    return t * stdev(values) / sqrt(len(values))


def table(games: list[tuple[Match, Turn]]) -> list[str]:
    """A pair is two games in which Entente and a scripted seat started from the same place in the same galaxy."""
    ends = {(match.kind(number), match.seed, number): last.empires[number]
            for match, last in games for number in match.numbers}
    places = sorted({(seed, number) for _, seed, number in ends})
    lines = ["| Seat |" + "".join(f" {name} | Entente's lead |" for name in MEASURES), "|---" * 5 + "|"]
    for kind in ("entente", *SCRIPTED):
        cells = []
        for measure in MEASURES.values():
            own = [measure(ends[(kind, *place)]) for place in places]
            leads = [measure(ends[("entente", *place)]) - each for place, each in zip(places, own)]
            cells += [f"{mean(own):.1f}", "" if kind == "entente" else f"{mean(leads):+.1f} ± {margin(leads):.1f}"]
        lines.append(f"| `{kind}` | " + " | ".join(cells) + " |")
    return lines
