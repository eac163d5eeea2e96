"""Written by `./dev generate` from src/api/operations.txt. Do not edit."""
from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from .ids import ID_CLASSES, Faction, Id, Subject

# None, a bool, a number, a name, an id, a deal, or a list of values. The ruleset says which.
Value = Any
Args = dict[str, Value]
Deal = list["Item"]


def _value(json: Any) -> Any:
    if isinstance(json, list):
        return [_value(each) for each in json]
    if not isinstance(json, dict):
        return json
    if "kind" in json:
        return Item._read(json)
    [(kind, place)] = json.items()
    return _value(place) if kind == "deal" else ID_CLASSES[kind](*place)


def _args(json: Any) -> Args:
    return {name: _value(each) for name, each in json.items()}


@dataclass(frozen=True)
class Change:
    """A field, as an overlay supposes it to be."""

    subject: Subject
    field: str
    value: Value


@dataclass(frozen=True)
class Overlay:
    """A deal and changed fields, seen as if they were true."""

    deal: Sequence[Item] = ()
    changes: Sequence[Change] = ()


# What sort of thing an id names. An `entity` is any of those that a ruleset declares.
Kind = Literal["faction", "region", "holding", "unit", "knowledge", "entity"]

# Who runs a faction: the ruleset, a human, or the host's own AI.
Controller = Literal["engine", "human", "host"]

# What a fact or a piece of state belongs to. `other` is an entity, an enum, or any other two keys.
Scope = Literal["world", "faction", "region", "holding", "unit", "knowledge", "pair", "faction_in_region",
                "faction_with_knowledge", "other"]

# Whether a mistake stops a file from loading.
Severity = Literal["warning", "error"]


@dataclass(frozen=True)
class Item:
    """One thing that `from` gives to, or does for, `to`."""

    kind: str
    from_: Faction
    to: Faction
    args: Args

    @staticmethod
    def _read(json: Any) -> Item:
        return Item(json["kind"], _value(json["from"]), _value(json["to"]), _args(json["args"]))


@dataclass(frozen=True)
class Reason:
    """One step of a rule that took effect."""

    key: str
    value: float
    """Its change to the score. A decision's reasons add up to the score."""
    decisive: bool
    """It vetoed, or returned the result."""
    args: Args
    file: str
    line: int
    because: list[Reason]
    """The reasons of the rules that the step called."""
    text: str | None

    @staticmethod
    def _read(json: Any) -> Reason:
        return Reason(json["key"], json["value"], json["decisive"], _args(json["args"]), json["file"], json["line"],
                      [Reason._read(each) for each in json["because"]], json.get("text"))


@dataclass(frozen=True)
class Verdict:
    """What a rule gave, and why."""

    value: Value
    """None after a veto."""
    why: list[Reason]

    @staticmethod
    def _read(json: Any) -> Verdict:
        return Verdict(_value(json["value"]), [Reason._read(each) for each in json["why"]])


@dataclass(frozen=True)
class Appraisal:
    """Whether a faction would take a deal, and why."""

    accepted: bool
    verdict: Verdict

    @staticmethod
    def _read(json: Any) -> Appraisal:
        return Appraisal(json["accepted"], Verdict._read(json["verdict"]))


@dataclass(frozen=True)
class Event:
    """Something that has happened."""

    number: int
    tick: int
    type: str
    key: str
    """For speech, prompts, answers and orders: which line or order."""
    id: int
    """The prompt, order or war concerned."""
    from_: Faction | None
    to: Faction | None
    args: Args
    why: list[Reason]
    """Why `from` did this, if the engine runs it."""
    secret: bool
    """Only `from`, `to` and the `audience` know of it."""
    audience: list[Faction]
    why_told: list[Reason]
    """For an AI's answer: its reasons as far as `to` may know them."""
    text: str | None
    """Empty if it is not worth telling."""

    @staticmethod
    def _read(json: Any) -> Event:
        return Event(json["number"], json["tick"], json["type"], json["key"], json["id"], _value(json["from"]),
                     _value(json["to"]), _args(json["args"]), [Reason._read(each) for each in json["why"]],
                     json["secret"], [_value(each) for each in json["audience"]],
                     [Reason._read(each) for each in json["why_told"]], json.get("text"))


@dataclass(frozen=True)
class Option:
    """One answer to a prompt."""

    key: str
    value: Value
    """What a computed option stands for; none for a fixed one."""
    dimmed: str
    """The key of the reason why it cannot be chosen; empty if it can."""
    choice: Value
    """What `answer` takes to pick it."""
    text: str | None

    @staticmethod
    def _read(json: Any) -> Option:
        return Option(json["key"], _value(json["value"]), json["dimmed"], _value(json["choice"]), json.get("text"))


@dataclass(frozen=True)
class Prompt:
    """A question that waits for a human or for the host's own AI. An offer is a prompt with a `deal` argument."""

    id: int
    key: str
    from_: Faction | None
    to: Faction
    args: Args
    options: list[Option]
    default_option: int
    """Which option the first step at or after the deadline takes."""
    deadline: int
    text: str | None

    @staticmethod
    def _read(json: Any) -> Prompt:
        return Prompt(json["id"], json["key"], _value(json["from"]), _value(json["to"]), _args(json["args"]),
                      [Option._read(each) for each in json["options"]], json["default_option"], json["deadline"],
                      json.get("text"))


@dataclass(frozen=True)
class Action:
    """Something that a faction could do, with one choice of its arguments."""

    name: str
    other: Faction | None
    """None if it is aimed at nobody."""
    args: Args
    needs: Args
    """The arguments that are left to the player, each with the name of its type."""
    dimmed: Reason | None
    """Why it cannot be done now; none if it can."""
    text: str | None

    @staticmethod
    def _read(json: Any) -> Action:
        return Action(json["name"], _value(json["other"]), _args(json["args"]), _args(json["needs"]),
                      json["dimmed"] and Reason._read(json["dimmed"]), json.get("text"))


@dataclass(frozen=True)
class Ware:
    """Something that could go into a deal."""

    item: Item
    most: Args
    """For each number that the player chooses, the most that it can be, if any."""
    dimmed: Reason | None
    """Why it cannot go in now; none if it can."""
    text: str | None

    @staticmethod
    def _read(json: Any) -> Ware:
        return Ware(Item._read(json["item"]), _args(json["most"]), json["dimmed"] and Reason._read(json["dimmed"]),
                    json.get("text"))


@dataclass(frozen=True)
class Entity:
    """One of the things that a ruleset declares with `entity`."""

    id: Id
    kind: str
    fields: Args
    text: str | None

    @staticmethod
    def _read(json: Any) -> Entity:
        return Entity(_value(json["id"]), json["kind"], _args(json["fields"]), json.get("text"))


@dataclass(frozen=True)
class Order:
    """Something for the host to confirm and carry out, or reject."""

    id: int
    key: str
    from_: Faction | None
    to: Faction | None
    args: Args

    @staticmethod
    def _read(json: Any) -> Order:
        return Order(json["id"], json["key"], _value(json["from"]), _value(json["to"]), _args(json["args"]))


@dataclass(frozen=True)
class Treaty:
    """A treaty in force."""

    name: str
    from_: Faction
    to: Faction
    signed_at: int
    ends_at: int
    """The first tick without it; -1 while it is open-ended."""
    notice_by: Faction | None

    @staticmethod
    def _read(json: Any) -> Treaty:
        return Treaty(json["name"], _value(json["from"]), _value(json["to"]), json["signed_at"], json["ends_at"],
                      _value(json["notice_by"]))


@dataclass(frozen=True)
class Front:
    """Two factions that fight each other in a war."""

    attacker: Faction
    defender: Faction

    @staticmethod
    def _read(json: Any) -> Front:
        return Front(_value(json["attacker"]), _value(json["defender"]))


@dataclass(frozen=True)
class War:
    """A war, with all who take part."""

    id: int
    began: int
    attackers: list[Faction]
    defenders: list[Faction]
    fronts: list[Front]

    @staticmethod
    def _read(json: Any) -> War:
        return War(json["id"], json["began"], [_value(each) for each in json["attackers"]],
                   [_value(each) for each in json["defenders"]], [Front._read(each) for each in json["fronts"]])


@dataclass(frozen=True)
class Deliberation:
    """One candidate that a watched faction weighed, whether or not it acted."""

    tick: int
    decider: Faction
    scene: str
    rule: str
    candidate: Value
    arguments: list[Value]
    verdict: Verdict
    threshold: Value
    """The score that it had to exceed; none if any would do."""
    chosen: bool

    @staticmethod
    def _read(json: Any) -> Deliberation:
        return Deliberation(json["tick"], _value(json["decider"]), json["scene"], json["rule"],
                            _value(json["candidate"]), [_value(each) for each in json["arguments"]],
                            Verdict._read(json["verdict"]), _value(json["threshold"]), json["chosen"])


@dataclass(frozen=True)
class StepCount:
    """How often one step of a rule took effect."""

    rule: str
    step: str
    file: str
    line: int
    times: int

    @staticmethod
    def _read(json: Any) -> StepCount:
        return StepCount(json["rule"], json["step"], json["file"], json["line"], json["times"])


@dataclass(frozen=True)
class FactionInfo:
    """A faction as it stands."""

    name: str
    personality: str
    controller: Controller
    dormant: bool
    key: int

    @staticmethod
    def _read(json: Any) -> FactionInfo:
        return FactionInfo(json["name"], json["personality"], json["controller"], json["dormant"], int(json["key"]))


@dataclass(frozen=True)
class Command:
    """A change that a replay has made."""

    name: str
    args: Args

    @staticmethod
    def _read(json: Any) -> Command:
        return Command(json["name"], _args(json["args"]))


@dataclass(frozen=True)
class Diagnostic:
    """A mistake in a file. Lines and columns count from 1; 0 means unknown."""

    severity: Severity
    file: str
    line: int
    column: int
    message: str
    source_line: str
    text: str
    """All of that, laid out for a console."""

    @staticmethod
    def _read(json: Any) -> Diagnostic:
        return Diagnostic(json["severity"], json["file"], json["line"], json["column"], json["message"],
                          json["source_line"], json["text"])


@dataclass(frozen=True)
class Parameter:
    """A parameter and the name of its type, or a member of an enum."""

    name: str
    value: Value

    @staticmethod
    def _read(json: Any) -> Parameter:
        return Parameter(json["name"], _value(json["value"]))


@dataclass(frozen=True)
class Declaration:
    """Something that a ruleset names: a fact, a rule, a scene, a report and so on."""

    kind: str
    name: str
    source: str
    """The name of the layer that declared it last."""
    file: str
    line: int
    scope: Scope
    type: str
    implied: bool
    """Nothing declares it: a treaty reads it, so the host should supply it."""
    feature: str
    """The feature that it belongs to, if any."""
    parameters: list[Parameter]

    @staticmethod
    def _read(json: Any) -> Declaration:
        return Declaration(json["kind"], json["name"], json["source"], json["file"], json["line"], json["scope"],
                           json["type"], json["implied"], json["feature"],
                           [Parameter._read(each) for each in json["parameters"]])


@dataclass(frozen=True)
class TreatyType:
    """A treaty that can be signed."""

    name: str
    type: str
    display_name: str
    description: str
    matching: str
    """What the other side holds."""
    duration: int
    """-1 is open-ended, 0 acts once, and -N is open-ended with N ticks' notice."""
    prerequisites: list[str]
    bonuses: list[str]
    grants: list[str]
    secret: bool
    """Only its two sides know of it, until a scene reveals it."""

    @staticmethod
    def _read(json: Any) -> TreatyType:
        return TreatyType(json["name"], json["type"], json["display_name"], json["description"], json["matching"],
                          json["duration"], json["prerequisites"], json["bonuses"], json["grants"], json["secret"])


@dataclass(frozen=True)
class Error:
    """Why a call was refused. It has changed nothing."""

    code: str
    """A stable key, such as `truce` or the name of the step that vetoed."""
    message: str
    """The cause, in English."""
    diagnostics: list[Diagnostic]
    """Every mistake found, when files were read."""
    args: Args
    """For a refusal of diplomacy, what its wording names."""
    text: str | None
    """The cause, for a player."""

    @staticmethod
    def _read(json: Any) -> Error:
        return Error(json["code"], json["message"], [Diagnostic._read(each) for each in json["diagnostics"]],
                     _args(json["args"]), json.get("text"))


__all__ = ["Action", "Appraisal", "Args", "Change", "Command", "Controller", "Deal", "Declaration", "Deliberation",
           "Diagnostic", "Entity", "Error", "Event", "FactionInfo", "Front", "Item", "Kind", "Option", "Order",
           "Overlay", "Parameter", "Prompt", "Reason", "Scope", "Severity", "StepCount", "Treaty", "TreatyType",
           "Value", "Verdict", "War", "Ware"]
