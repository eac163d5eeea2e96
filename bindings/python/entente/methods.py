"""Written by `./dev generate` from src/api/operations.txt. Do not edit."""
from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, cast

from . import records as r
from ._native import EntenteError, wide
from .ids import Faction, Holding, Id, Knowledge, Region, Subject, Unit


class _Caller:
    def _call(self, command: str, arguments: Mapping[str, Any]) -> Any:
        raise NotImplementedError

    def _obstacle(self, query: str, arguments: Mapping[str, Any]) -> EntenteError | None:
        try:
            self._call(query, arguments)
        except EntenteError as error:
            if error.code in ("bad_argument", "bad_handle", "not_finite", "unknown_language", "wrong_type"):
                raise
            return error
        return None


class RulesetQueries(_Caller):
    def fingerprint(self) -> str:
        """Changes whenever the content of any file of the ruleset does."""
        json = self._call("fingerprint", {})
        return cast("str", json)

    def warnings(self) -> list[r.Diagnostic]:
        """What looks like a mistake in the ruleset."""
        json = self._call("warnings", {})
        return [r.Diagnostic._read(each) for each in json]

    def declarations(self) -> list[r.Declaration]:
        """All that the ruleset names."""
        json = self._call("declarations", {})
        return [r.Declaration._read(each) for each in json]

    def treaty_types(self) -> list[r.TreatyType]:
        """The treaties that can be signed under the ruleset."""
        json = self._call("treaty_types", {})
        return [r.TreatyType._read(each) for each in json]

    def language(self, code: str) -> str:
        """Which of the ruleset's languages serves a code such as `de` or `de-AT`."""
        json = self._call("language", {"code": code})
        return cast("str", json)


class WorldQueries(_Caller):
    def exists(self, thing: Id | None) -> bool:
        """False once it has been removed."""
        json = self._call("exists", {"thing": thing})
        return cast("bool", json)

    def things(self, kind: r.Kind) -> list[Id]:
        """All of one kind."""
        json = self._call("things", {"kind": kind})
        return [r._value(each) for each in json]

    def name(self, thing: Id) -> str:
        """A removed thing keeps its name until the step after its events were drained."""
        json = self._call("name", {"thing": thing})
        return cast("str", json)

    def key(self, thing: Id) -> int:
        """The host's own number for the thing, or 0."""
        json = self._call("key", {"thing": thing})
        return int(json)

    def faction(self, faction: Faction) -> r.FactionInfo:
        """Its name, personality, controller and key, and whether it is dormant."""
        json = self._call("faction", {"faction": faction})
        return r.FactionInfo._read(json)

    def get(self, subject: Subject, field: str, viewer: Faction | None = None) -> r.Value:
        """As `viewer` believes it to be."""
        json = self._call("get", {"subject": subject, "field": field, "viewer": viewer})
        return r._value(json)

    def entities(self, kind: str | None = None, viewer: Faction | None = None) -> list[r.Entity]:
        """The ruleset's own things of one kind, or of all, with their fields."""
        json = self._call("entities", {"kind": kind, "viewer": viewer})
        return [r.Entity._read(each) for each in json]

    def evaluate(self, rule: str, arguments: Iterable[r.Value] | None = None, overlay: r.Overlay | None = None,
                 viewer: Faction | None = None) -> r.Verdict:
        """Runs any rule or built-in, as its first faction argument sees the world; or on what `viewer` knows alone."""
        json = self._call("evaluate", {"rule": rule, "arguments": arguments, "overlay": overlay, "viewer": viewer})
        return r.Verdict._read(json)

    def score(self, rule: str, arguments: Iterable[r.Value] | None, subjects: Iterable[Id] | None,
              overlay: r.Overlay | None = None) -> list[float | None]:
        """Scores each subject as the rule's last argument, without reasons. A veto gives no number."""
        json = self._call("score", {"rule": rule, "arguments": arguments, "subjects": subjects, "overlay": overlay})
        return cast("list[float | None]", json)

    def now(self) -> int:
        """The tick of the latest step."""
        json = self._call("now", {})
        return cast("int", json)

    def events(self) -> list[r.Event]:
        """Hands over the events so far, and forgets them."""
        json = self._call("events", {})
        return [r.Event._read(each) for each in json]

    def as_seen_by(self, event: r.Event, viewer: Faction | None) -> r.Event | None:
        """The event without what `viewer` may not know, or none if it would not hear of it."""
        json = self._call("as_seen_by", {"event": event, "viewer": viewer})
        return json and r.Event._read(json)

    def prompts(self, viewer: Faction | None = None) -> list[r.Prompt]:
        """The questions that wait for an answer."""
        json = self._call("prompts", {"viewer": viewer})
        return [r.Prompt._read(each) for each in json]

    def orders(self, viewer: Faction | None = None) -> list[r.Order]:
        """What waits for the host to confirm or reject it."""
        json = self._call("orders", {"viewer": viewer})
        return [r.Order._read(each) for each in json]

    def actions(self, issuer: Faction, other: Faction | None = None) -> list[r.Action]:
        """What `issuer` could do toward `other`; or, with no `other`, all that it could do."""
        json = self._call("actions", {"issuer": issuer, "other": other})
        return [r.Action._read(each) for each in json]

    def offerable(self, giver: Faction, taker: Faction, viewer: Faction | None = None) -> list[r.Ware]:
        """What `giver` could put in a deal with `taker`."""
        json = self._call("offerable", {"giver": giver, "taker": taker, "viewer": viewer})
        return [r.Ware._read(each) for each in json]

    def has_met(self, one: Faction, other: Faction) -> bool:
        """Whether the two have had contact."""
        json = self._call("has_met", {"one": one, "other": other})
        return cast("bool", json)

    def at_war(self, one: Faction, other: Faction) -> bool:
        """Whether the two fight each other."""
        json = self._call("at_war", {"one": one, "other": other})
        return cast("bool", json)

    def opinion(self, holder: Faction, other: Faction, viewer: Faction | None = None) -> r.Verdict:
        """What `holder` thinks of `other`, and why."""
        json = self._call("opinion", {"holder": holder, "other": other, "viewer": viewer})
        return r.Verdict._read(json)

    def relation(self, holder: Faction, other: Faction) -> str:
        """The step of the ladder on which `holder` stands toward `other`."""
        json = self._call("relation", {"holder": holder, "other": other})
        return cast("str", json)

    def permits(self, granter: Faction, grantee: Faction, permission: str) -> bool:
        """Whether a treaty has `granter` give a permission, such as `passage`, to `grantee`."""
        json = self._call("permits", {"granter": granter, "grantee": grantee, "permission": permission})
        return cast("bool", json)

    def bonus(self, faction: Faction, name: str) -> float:
        """A bonus over all of a faction's treaties."""
        json = self._call("bonus", {"faction": faction, "name": name})
        return cast("float", json)

    def treaty_values(self, from_: Faction, to: Faction, treaty: str) -> r.Args:
        """Every `Calculate` step of a treaty, with `from` as `Player_1`, whether or not it is signed."""
        json = self._call("treaty_values", {"from": from_, "to": to, "treaty": treaty})
        return r._args(json)

    def treaties(self, viewer: Faction | None = None) -> list[r.Treaty]:
        """The treaties in force."""
        json = self._call("treaties", {"viewer": viewer})
        return [r.Treaty._read(each) for each in json]

    def wars(self, viewer: Faction | None = None) -> list[r.War]:
        """The wars that are being fought."""
        json = self._call("wars", {"viewer": viewer})
        return [r.War._read(each) for each in json]

    def may_enter(self, mover: Faction, owner: Faction) -> bool:
        """Whether a unit of `mover` may enter the territory of `owner` now."""
        return self._obstacle("may_enter", {"mover": mover, "owner": owner}) is None

    def why_not_enter(self, mover: Faction, owner: Faction) -> EntenteError | None:
        """What makes `may_enter` false, if anything."""
        return self._obstacle("may_enter", {"mover": mover, "owner": owner})

    def may_attack(self, attacker: Faction, target: Faction) -> bool:
        """Whether `attacker` may strike `target` now."""
        return self._obstacle("may_attack", {"attacker": attacker, "target": target}) is None

    def why_not_attack(self, attacker: Faction, target: Faction) -> EntenteError | None:
        """What makes `may_attack` false, if anything."""
        return self._obstacle("may_attack", {"attacker": attacker, "target": target})

    def may_sign(self, deal: Iterable[r.Item]) -> bool:
        """Whether the deal could be signed now."""
        return self._obstacle("may_sign", {"deal": deal}) is None

    def why_not_sign(self, deal: Iterable[r.Item]) -> EntenteError | None:
        """What makes `may_sign` false, if anything."""
        return self._obstacle("may_sign", {"deal": deal})

    def preview_war(self, attacker: Faction, target: Faction, viewer: Faction | None = None) -> r.War:
        """The war that a declaration would start, with all who would join it automatically."""
        json = self._call("preview_war", {"attacker": attacker, "target": target, "viewer": viewer})
        return r.War._read(json)

    def would_accept(self, judge: Faction, proposer: Faction, deal: Iterable[r.Item],
                     viewer: Faction | None = None) -> r.Appraisal:
        """Whether `judge` would take the deal, and why. A viewer gets the true answer, with reasons that it may
        know."""
        json = self._call("would_accept", {"judge": judge, "proposer": proposer, "deal": deal, "viewer": viewer})
        return r.Appraisal._read(json)

    def what_would_work(self, judge: Faction, proposer: Faction, deal: Iterable[r.Item]) -> r.Deal:
        """The deal, changed so that `judge` accepts it."""
        json = self._call("what_would_work", {"judge": judge, "proposer": proposer, "deal": deal})
        return cast("r.Deal", r._value(json))

    def save(self) -> str:
        """The whole world, as versioned JSON."""
        json = self._call("save", {})
        return cast("str", json)

    def watch(self, faction: Faction | None) -> None:
        """Keeps every candidate that `faction` weighs from now on. With no `faction`, stops."""
        self._call("watch", {"faction": faction})

    def watch_rules(self, rules: Iterable[str]) -> None:
        """The same for every faction, but only for the candidates that these rules score. An empty list stops."""
        self._call("watch_rules", {"rules": rules})

    def deliberations(self) -> list[r.Deliberation]:
        """Hands over what watching has kept, and forgets it."""
        json = self._call("deliberations", {})
        return [r.Deliberation._read(each) for each in json]

    def count_steps(self) -> None:
        """Counts how often each step of each rule takes effect, until the next load. Rules then run slower."""
        self._call("count_steps", {})

    def step_counts(self) -> list[r.StepCount]:
        """Every named step of every rule; empty before `count_steps`."""
        json = self._call("step_counts", {})
        return [r.StepCount._read(each) for each in json]

    def audit(self) -> list[str]:
        """Describes each of the engine's invariants that fails. Empty in a sound world."""
        json = self._call("audit", {})
        return cast("list[str]", json)

    def hash(self) -> str:
        """Equal on every platform for the same ruleset, seed and commands."""
        json = self._call("hash", {})
        return cast("str", json)


class WorldChanges(_Caller):
    def add_faction(self, name: str | None = None, *, personality: str | None = None,
                    controller: r.Controller = "engine", dormant: bool = False, key: int = 0) -> Faction:
        """Adds a faction, which the engine runs unless `controller` says otherwise."""
        json = self._call("add_faction", {"name": name, "personality": personality, "controller": controller,
                                          "dormant": dormant, "key": wide(key, "key")})
        return cast("Faction", r._value(json))

    def add_region(self, name: str | None = None, *, key: int = 0) -> Region:
        """Adds a part of the map."""
        json = self._call("add_region", {"name": name, "key": wide(key, "key")})
        return cast("Region", r._value(json))

    def add_holding(self, name: str | None = None, *, owner: Faction | None = None, region: Region | None = None,
                    x: float = 0, y: float = 0, key: int = 0) -> Holding:
        """Adds a town, a planet or the like."""
        json = self._call("add_holding", {"name": name, "owner": owner, "region": region, "x": x, "y": y,
                                          "key": wide(key, "key")})
        return cast("Holding", r._value(json))

    def add_unit(self, name: str | None = None, *, owner: Faction | None = None, region: Region | None = None,
                 x: float = 0, y: float = 0, key: int = 0) -> Unit:
        """Adds an army, a ship or the like."""
        json = self._call("add_unit", {"name": name, "owner": owner, "region": region, "x": x, "y": y,
                                       "key": wide(key, "key")})
        return cast("Unit", r._value(json))

    def add_knowledge(self, name: str, key: int = 0) -> Knowledge:
        """Gives the existing id if the name is taken."""
        json = self._call("add_knowledge", {"name": name, "key": wide(key, "key")})
        return cast("Knowledge", r._value(json))

    def link(self, one: Region, other: Region) -> None:
        """Makes two regions neighbours."""
        self._call("link", {"one": one, "other": other})

    def remove(self, thing: Id) -> None:
        """Also removes all that refers to the thing."""
        self._call("remove", {"thing": thing})

    def set_controller(self, faction: Faction, controller: r.Controller) -> None:
        """Hands a faction to the engine, a human or the host's own AI."""
        self._call("set_controller", {"faction": faction, "controller": controller})

    def wake(self, faction: Faction) -> None:
        """Has a dormant faction take part."""
        self._call("wake", {"faction": faction})

    def set_personality(self, faction: Faction, personality: str) -> None:
        """Every trait follows it, also one that the host had set. An empty name gives the default traits."""
        self._call("set_personality", {"faction": faction, "personality": personality})

    def rename(self, thing: Id, name: str) -> None:
        """Its id and its key stay."""
        self._call("rename", {"thing": thing, "name": name})

    def set(self, subject: Subject, field: str, value: r.Value) -> None:
        """Sets a fact, a setting or a piece of state. The `value` must be given, even if it is none."""
        self._call("set", {"subject": subject, "field": field, "value": value})

    def believe(self, observer: Faction, subject: Subject, field: str, value: r.Value) -> None:
        """Sets an `uncertain` fact as `observer` believes it. With no `value`, goes back to the truth."""
        self._call("believe", {"observer": observer, "subject": subject, "field": field, "value": value})

    def report(self, name: str, *arguments: r.Value) -> None:
        """Tells of a deed. `contact`, with two factions, is built in; the ruleset declares the others."""
        self._call("report", {"name": name, "arguments": arguments})

    def start(self, scene: str, *arguments: r.Value) -> None:
        """Starts one of the ruleset's scenes."""
        self._call("start", {"scene": scene, "arguments": arguments})

    def remember(self, holder: Faction, other: Faction, modifier: str, times: float = 1) -> None:
        """Gives `holder` an opinion modifier about `other`, `times` as strong as declared."""
        self._call("remember", {"holder": holder, "other": other, "modifier": modifier, "times": times})

    def forget(self, holder: Faction, other: Faction, modifier: str) -> None:
        """Takes that modifier out of the opinion that `holder` has of `other`."""
        self._call("forget", {"holder": holder, "other": other, "modifier": modifier})

    def pin(self, die: str, face: r.Value) -> None:
        """Makes a die show `face` from now on. With no `face`, frees it."""
        self._call("pin", {"die": die, "face": face})

    def step(self, now: int, *, faction: Faction | None = None, budget: int = 0) -> bool:
        """Runs all that is due up to that tick. False if the budget ran out first: call it again to go on."""
        json = self._call("step", {"tick": now, "faction": faction, "budget": wide(budget, "budget")})
        return cast("bool", json)

    def answer(self, issuer: Faction, prompt: int, choice: r.Value) -> None:
        """Picks the option that has this `choice`."""
        self._call("answer", {"issuer": issuer, "prompt": prompt, "choice": choice})

    def confirm(self, order: int) -> None:
        """Moves the world's own copy. Carry the order out if this succeeds."""
        self._call("confirm", {"order": order})

    def reject(self, order: int) -> None:
        """Drops the order, and frees what it had reserved."""
        self._call("reject", {"order": order})

    def act(self, issuer: Faction, name: str, other: Faction | None = None, args: r.Args | None = None) -> None:
        """Does one of `actions`: give its name, its `other`, and its `args` with what it `needs` added."""
        self._call("act", {"issuer": issuer, "name": name, "other": other, "args": args})

    def propose(self, issuer: Faction, other: Faction, deal: Iterable[r.Item]) -> None:
        """Puts a deal to `other`."""
        self._call("propose", {"issuer": issuer, "other": other, "deal": deal})

    def declare_war(self, issuer: Faction, target: Faction) -> None:
        """Refused where a truce or a treaty's notice binds `issuer`."""
        self._call("declare_war", {"issuer": issuer, "target": target})

    def cancel_treaty(self, issuer: Faction, other: Faction, treaty: str) -> None:
        """Ends a treaty, or gives notice if it needs that."""
        self._call("cancel_treaty", {"issuer": issuer, "other": other, "treaty": treaty})

    def enter(self, mover: Faction, owner: Faction) -> None:
        """A unit of `mover` is about to enter the territory of `owner`. This may declare war."""
        self._call("enter", {"mover": mover, "owner": owner})

    def impose_war(self, attacker: Faction, target: Faction) -> None:
        """Starts a war by the host's will, which is never refused for a reason of diplomacy."""
        self._call("impose_war", {"from": attacker, "to": target})

    def impose_peace(self, one: Faction, other: Faction) -> None:
        """Makes peace by the host's will."""
        self._call("impose_peace", {"from": one, "to": other})

    def impose_treaty(self, from_: Faction, to: Faction, treaty: str) -> None:
        """Signs a treaty by the host's will."""
        self._call("impose_treaty", {"from": from_, "to": to, "treaty": treaty})

    def dissolve_treaty(self, from_: Faction, to: Faction, treaty: str) -> None:
        """Ends a treaty at once, and it is nobody's doing."""
        self._call("dissolve_treaty", {"from": from_, "to": to, "treaty": treaty})

    def impose_team(self, one: Faction, other: Faction, together: bool = True) -> None:
        """Makes a team by the host's will, or parts one if `together` is false."""
        self._call("impose_team", {"from": one, "to": other, "together": together})

    def lock_relation(self, one: Faction, other: Faction, relation: str | None) -> None:
        """Holds the pair on one step of the ladder. With no `relation`, unlocks it."""
        self._call("lock_relation", {"from": one, "to": other, "relation": relation})

    def load(self, save: str) -> list[r.Diagnostic]:
        """Replaces the world. Gives a warning for each thing that no longer fits the ruleset."""
        json = self._call("load", {"save": save})
        return [r.Diagnostic._read(each) for each in json]

    def start_recording(self, hash_every: int = 1) -> None:
        """Records every change from now on, with a hash to check against every so many ticks."""
        self._call("start_recording", {"hash_every": hash_every})

    def stop_recording(self) -> None:
        """Ends the recording with a last hash. Ask for `recording` once more afterwards."""
        self._call("stop_recording", {})

    def recording(self) -> str:
        """Hands over the lines recorded so far, and forgets them."""
        json = self._call("recording", {})
        return cast("str", json)
