"""The command line."""

import argparse
import signal
import sys
from contextlib import suppress
from pathlib import Path

from entente import EntenteError, Ruleset, World, load_ruleset

from . import Failure
from .compare import rotations, table
from .game import PROGRAM, running_game
from .match import Match, Turn
from .play import play
from .recording import Recording, Replay, recorded

RULES = Path(__file__).parent.parent / "rules"
SEATS = ("entente:conqueror", "entente:diplomat", "entente:guardian", "stock")
AGGRESSIONS = ("beginner", "turtle", "cautious", "typical", "aggressive", "maniacal")


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from 1 up")
    return int(text)


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev freeorion", description="Entente's diplomacy in a game of FreeOrion.")
    parser.add_argument("seats", nargs="*", metavar="SEAT", help="entente, entente:PERSONALITY, stock, war, peace or "
                        f"weakest (default: {' '.join(SEATS)})")
    parser.add_argument("--seed", type=_positive, default=1, help="of the galaxy and of Entente (default: 1)")
    parser.add_argument("--turns", type=_positive, default=120, help="after which to stop (default: 120)")
    parser.add_argument("--stars", type=_positive, default=24, help="in the galaxy (default: 24)")
    parser.add_argument("--aggression", choices=AGGRESSIONS, default="aggressive", metavar="LEVEL",
                        help=f"of the game's own AI in every seat: {', '.join(AGGRESSIONS)} (default: aggressive)")
    parser.add_argument("--rules", action="append", default=[], metavar="PATH", help="a mod to lay over the rest")
    parser.add_argument("--output", type=Path, default=Path("build/freeorion"), metavar="FOLDER",
                        help="for each game's report and recordings (default: %(default)s)")
    parser.add_argument("--compare", type=_positive, metavar="GALAXIES",
                        help="play four games in each, against the scripted seats, and print a table")
    parser.add_argument("--replay", type=Path, metavar="FILE", help="play from a recording, with no game")
    parser.add_argument("--game", default=PROGRAM, metavar="PROGRAM", help="the server (default: %(default)s)")
    options = parser.parse_args()
    if options.replay and (options.seats or options.compare):
        parser.error("--replay takes its game from the recording")
    if options.compare and (len(options.seats) > 1 or not all(each.startswith("entente") for each in options.seats)):
        parser.error("--compare takes one seat, which is Entente's")
    return options


def _folder(match: Match, options: argparse.Namespace) -> Path:
    return Path(options.output, "-".join([str(match.seed), *match.seats]).replace(":", "."))


def _play(match: Match, rules: Ruleset, options: argparse.Namespace) -> Turn:
    world, folder = World(rules, seed=match.seed), _folder(match, options)
    for seat in match.seats:  # A wrong name should fail before the slow start of the game.
        World(rules).add_faction(personality=seat.partition(":")[2])
    folder.mkdir(parents=True, exist_ok=True)
    world.start_recording()
    try:
        with (folder / "report.txt").open("w", encoding="utf-8", buffering=1) as report:
            def write(line: str) -> None:
                print(line, file=report)
                if not options.compare:
                    print(line, flush=True)

            with running_game(match, options.game) as game:
                with recorded(game, match, folder / "game.jsonl.xz") as source:
                    return play(match, source, world, write)
    finally:
        world.stop_recording()
        (folder / "entente.jsonl").write_text(world.recording(), encoding="utf-8")
        print(f"freeorion: wrote {folder}", file=sys.stderr)


def _played_before(match: Match, rules: Ruleset, options: argparse.Namespace) -> Turn | None:
    """A kept game will do if these rules decide all as it was. So a comparison can be stopped and taken up again."""
    with suppress(Failure):
        kept = Recording(_folder(match, options) / "game.jsonl.xz")
        if kept.match == match:
            replay = Replay(kept)
            last = play(match, replay, World(rules, seed=match.seed), lambda line: None)
            return None if replay.parted_at else last
    return None


def _run(options: argparse.Namespace) -> None:
    rules = load_ruleset("standard", RULES, *options.rules)
    if options.replay:
        recording = Recording(options.replay)
        replay = Replay(recording)
        play(recording.match, replay, World(rules, seed=recording.match.seed), print)
        if replay.parted_at:
            print(f"freeorion: these rules first decided otherwise on turn {replay.parted_at}; "
                  "planets and fleets stayed as recorded", file=sys.stderr)
        return
    seats = SEATS if options.compare or not options.seats else tuple(options.seats)
    match = Match(seats, options.seed, options.turns, options.stars, options.aggression)
    if options.compare:
        matches = rotations(match, options.compare, (options.seats or ["entente"])[0])
        print(*table([(each, _played_before(each, rules, options) or _play(each, rules, options))
                      for each in matches]), sep="\n")
    else:
        _play(match, rules, options)


def main() -> int:
    options = _parse()
    # Unwind as for Ctrl-C, which stops the game and removes its home.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        _run(options)
    except (KeyboardInterrupt, BrokenPipeError):
        return 130
    except (Failure, EntenteError, OSError) as failure:
        print(f"freeorion: {failure}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
