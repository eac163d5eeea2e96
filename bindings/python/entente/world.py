"""Worlds and replays. Most of their methods are in methods.py."""

import weakref
from array import array
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NoReturn, TypeVar

from ._native import EntenteError, c, checked, parsed, request, result, wide
from .ids import ID_CLASSES, Id, Subject
from .methods import WorldChanges, WorldQueries
from .records import Command, Diagnostic, Event, Kind, Option, Prompt, Reason, Value, _value
from .ruleset import Ruleset

_Self = TypeVar("_Self", bound="View")
_KIND_NUMBERS = {each: number for number, each in enumerate(ID_CLASSES.values())}


def _packed(subjects: Iterable[Subject]) -> "array[int]":
    """As an array of `entente_subject`: a count and two ids, of three words each."""
    words = array("I")
    for number, subject in enumerate(subjects):
        things = () if subject is None else subject if isinstance(subject, (tuple, list)) else (subject,)
        if len(things) > 2 or not all(type(each) in _KIND_NUMBERS for each in things):
            raise EntenteError("wrong_type", f"subject {number} must be an id, or two")
        words.append(len(things))
        for thing in things:
            words.extend((_KIND_NUMBERS[type(thing)], thing.index, thing.generation))
        words.extend((0, 0, 0) * (2 - len(things)))
    return words


class View(WorldQueries):
    """What both a world and a replay can be asked."""

    def __init__(self, handle: int) -> None:
        self._handle = checked(handle)
        self._free = weakref.finalize(self, c.entente_free_world, handle)
        self.language: str | None = "en"
        """That of `describe`, and of each `text` in a result. None saves the work of wording."""

    def close(self) -> None:
        """Frees it now, and not when it is collected."""
        self._free()

    def __enter__(self: _Self) -> _Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a world cannot be copied or pickled: give its `save` to another world's `load`")

    def call(self, command: str, /, **arguments: Any) -> Any:
        """Gives any command of the protocol by name. The result is the protocol's plain JSON."""
        return self._call(command, arguments)

    def ruleset(self) -> Ruleset:
        return Ruleset(c.entente_world_ruleset(self._handle))

    def find(self, kind: Kind, name: str | None = None, *, key: int | None = None) -> Id | None:
        """By either its name or its key."""
        found: Id | None = _value(self._call("find", {"kind": kind, "name": name, "key": wide(key, "key")}))
        return found

    def describe(self, what: Event | Prompt | Reason | Value, option: Option | None = None) -> str:
        """Words an event, a reason, a value, a prompt, or a prompt's option."""
        sort = {Event: "event", Prompt: "prompt", Reason: "reason"}.get(type(what), "value")
        return str(self._call("describe", {sort: what, "option": option}))

    def _call(self, command: str, arguments: Mapping[str, Any]) -> Any:
        return result(c.entente_json(self._handle, request(command, {"language": self.language, **arguments})))


class World(View, WorldChanges):
    """One game's diplomacy. Say what is true, step it, and read its events. Use it from one thread at a time.

    A refused call raises `EntenteError`, and changes nothing. With no `viewer`, a query answers as for the host.
    """

    def __init__(self, ruleset: Ruleset, *, seed: int = 0, auto_confirm: bool = False) -> None:
        """With `auto_confirm`, orders count as confirmed as soon as they are given."""
        super().__init__(c.entente_new_world(ruleset._handle, int(wide(seed, "seed") or 0), auto_confirm))

    def set_column(self, field: str, subjects: Iterable[Subject], values: Iterable[float]) -> None:
        """The quick way to set many numbers or booleans: all of them or, if one is refused, none."""
        whose = _packed(subjects)
        try:
            numbers = array("d", iter(values))
        except TypeError:
            raise EntenteError("wrong_type", "each value must be a number or a boolean") from None
        if len(whose) != 7 * len(numbers):
            raise EntenteError("bad_argument", f"there are {len(whose) // 7} subjects but {len(numbers)} values")
        checked(c.entente_set_column(
            self._handle, field.encode(), whose.buffer_info()[0], numbers.buffer_info()[0], len(numbers)))

    def reload(self, ruleset: Ruleset) -> list[Diagnostic]:
        """Goes on under other rules, as loading a save under them would."""
        return [Diagnostic._read(each) for each in parsed(checked(c.entente_reload(self._handle, ruleset._handle)))]


class Replay(View):
    """A world as it stood when a recording began. Each turn of a loop over it makes the next change."""

    def __init__(self, recording: str) -> None:
        super().__init__(c.entente_open_replay(recording.encode()))

    def __iter__(self) -> Iterator[Command]:
        while command := self._call("replay_next", {}):
            yield Command._read(command)

    def warnings(self) -> list[Diagnostic]:
        """What no longer fitted when a save was loaded, and whether the recording stops short."""
        return [Diagnostic._read(each) for each in self._call("replay_warnings", {})]
