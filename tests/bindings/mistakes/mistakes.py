"""What a Python host can get wrong, and what only Python has. Where mypy is silenced, the types refuse it too."""

import copy
import pickle
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import entente
from entente import EntenteError, Faction, Region, World, load_ruleset


def refused(code: str, act: Callable[[], object]) -> EntenteError:
    try:
        act()
    except EntenteError as error:
        assert error.code == code, (error.code, error.message)
        return error
    raise AssertionError(f"not refused as {code}")


typo = refused("bad_ruleset", lambda: load_ruleset("standrad"))
assert "standard" in str(typo)
assert pickle.loads(pickle.dumps(typo)).diagnostics == typo.diagnostics  # As a pool of processes sends it.

rules = load_ruleset(Path("tests/bindings/tour/isles"))
world = World(rules)
rome = world.add_faction("a\x01b\n😀")
assert world.name(rome) == "a\x01b\n😀"
assert rome == Faction(0, 1) and len({rome, Faction(0, 1), Region(0, 1)}) == 2

before = world.hash()
refused("not_finite", lambda: world.set(rome, "military", float("nan")))
refused("not_finite", lambda: world.set_column("military", [rome], [float("inf")]))
refused("bad_argument", lambda: world.set_column("military", [rome], []))
refused("bad_argument", lambda: world.add_faction(key=2**64))
refused("bad_argument", lambda: World(rules, seed=-1))
refused("stale_id", lambda: world.wake(Faction(0, 9)))
refused("wrong_type", lambda: world.set(rome, "military", object()))
refused("wrong_type", lambda: world.score("threat", [rome], {rome}))
refused("wrong_type", lambda: world.set_column("military", ["Rome"], [1]))  # type: ignore[list-item]
refused("wrong_type", lambda: world.set_column("military", [rome], ["1"]))  # type: ignore[list-item]
refused("bad_argument", lambda: world.may_attack(rome, Region(0, 1)))  # type: ignore[arg-type]
refused("unknown_name", lambda: world.add_faction(controller="robot"))  # type: ignore[arg-type]
world.language = "xx"
refused("unknown_language", lambda: world.step(1))
refused("unknown_language", lambda: world.may_enter(rome, rome))
world.language = None
assert world.hash() == before

world.set(rome, "military", Fraction(1, 4))
assert world.call("get", subject=rome, field="military") == 0.25
try:
    copy.copy(world)  # Two owners of one handle would free it under each other.
    raise AssertionError("a world was copied")
except TypeError as error:
    assert "save" in str(error)


def play(seed: int) -> str:
    with World(rules, seed=seed) as own:
        own.report("contact", own.add_faction(), own.add_faction())
        own.step(20)
        return own.hash()


with ThreadPoolExecutor(2) as pool:
    assert list(pool.map(play, range(8))) == [play(seed) for seed in range(8)]

rules.close()
refused("bad_handle", rules.fingerprint)
assert world.now() == 0
world.close()
world.close()
refused("bad_handle", world.now)

collected = World(load_ruleset("core"))._handle
assert not entente._native.c.entente_free_world(collected)
print("done")
