"""Runs inside FreeOrion: its server and each of its seats import this. It decides nothing.

Once a turn the server tells the bridge what is true, and each seat asks it what to send.
"""

import json
import logging
import os
import random
import socket
import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from math import dist
from typing import Any

NOBODY = -1


def ask_bridge(message: dict[str, Any]) -> Any:
    with socket.socket(socket.AF_UNIX) as link:
        link.connect(os.environ["ENTENTE_BRIDGE"])
        link.sendall(json.dumps(message).encode() + b"\n")
        return json.loads(link.makefile().readline())


def wrap(owner: Any, name: str, wrapper: Callable[..., Any]) -> None:
    """The wrapper gets the original first. The game would only log a failure and play on, so the bridge is told."""
    original = getattr(owner, name)

    def wrapped(*arguments: Any, **named: Any) -> Any:
        try:
            return wrapper(original, *arguments, **named)
        except Exception:
            try:
                ask_bridge({"failure": traceback.format_exc()})
            finally:
                os._exit(1)

    setattr(owner, name, wrapped)


class Server:
    def __init__(self) -> None:
        self._game: Any = import_module("freeorion")
        self._ships: dict[int, tuple[int, float, tuple[float, float]]] = {}  # Owner, strength and place, a turn ago.
        wrap(import_module("turn_events"), "execute_turn_events", self._end_turn)

    def _end_turn(self, original: Callable[[], bool]) -> bool:
        turn = self._game.current_turn()
        random.seed(turn)  # So that a seed gives one game.
        outcome = original()
        ask_bridge({"truth": self._truth(turn)})
        return outcome

    def _truth(self, turn: int) -> dict[str, Any]:
        universe, meters = self._game.get_universe(), self._game.meterType
        planets = [each for each in map(universe.getPlanet, universe.planetIDs) if each.owner != NOBODY]
        ships = {each.id: (each.owner, self._strength(each), (each.x, each.y))
                 for each in map(universe.getShip, universe.shipIDs) if each.owner != NOBODY}
        empires = []
        for number in self._game.get_all_empires():
            own = [each for each in planets if each.owner == number]
            empires.append({
                "number": number,
                "planets": sorted(each.id for each in own),
                "production": round(sum(each.currentMeterValue(meters.industry) for each in own), 1),
                "research": round(sum(each.currentMeterValue(meters.research) for each in own), 1),
                "strength": round(sum(strength for owner, strength, _ in ships.values() if owner == number)),
                "is_out": self._game.get_empire(number).eliminated,
            })
        places = {(each.owner, each.systemID) for each in planets}
        jumps: dict[tuple[int, int], int] = {}
        for one, here in places:
            for other, there in places:
                if one < other:
                    jumps[one, other] = min(self._game.jump_distance(here, there), jumps.get((one, other), 99))
        battles = self._battles(universe, turn, ships)
        self._ships = ships
        return {"turn": turn, "empires": empires, "jumps": sorted([*pair, each] for pair, each in jumps.items()),
                "battles": battles}

    def _strength(self, ship: Any) -> float:
        # A new ship's structure can read as huge for a turn.
        structure = min(ship.currentMeterValue(self._game.meterType.structure), ship.design.structure)
        return float(ship.design.attack * max(structure, 0))

    def _battles(self, universe: Any, turn: int, ships: dict[int, Any]) -> list[list[tuple[int, int]]]:
        """Each side's losses in each. The game does not say where a ship died, so it is put in the nearest."""
        sites = [each for each in map(universe.getSystem, universe.systemIDs) if each.lastTurnBattleHere == turn]
        losses = {}
        for site in sites:
            present = map(universe.getObject, [*site.shipIDs, *site.planetIDs])
            losses[site.id] = {each.owner: 0.0 for each in present if each and each.owner != NOBODY}
        for number, (owner, strength, place) in self._ships.items():
            if sites and strength > 0 and number not in ships:
                nearest = losses[min(sites, key=lambda site: dist((site.x, site.y), place)).id]
                nearest[owner] = nearest.get(owner, 0) + strength
        return [sorted((owner, round(lost)) for owner, lost in each.items()) for _, each in sorted(losses.items())]


class Seat:
    def __init__(self) -> None:
        self._game: Any = import_module("freeOrionAIInterface")
        self._stances: dict[tuple[int, int], str] = {}  # The game has no way to ask; every pair starts at war.
        self._chat: list[str] = []
        self._is_stock = True
        corps = import_module("DiplomaticCorp").DiplomaticCorp
        wrap(corps, "handle_diplomatic_message", self._on_message)
        wrap(corps, "handle_diplomatic_status_update", self._on_status)
        wrap(corps, "handle_midgame_chat", lambda original, corps, sender, text: self._chat.append(text))
        wrap(import_module("InvasionAI"), "evaluate_invasion_planet", self._spare_those_at_peace)
        # The game's option is only a ceiling, and some seats would get less.
        aggression = getattr(self._game.aggression, os.environ["ENTENTE_AGGRESSION"])
        wrap(sys.modules["FreeOrionAI"], "create_new_aistate", lambda original, _: original(aggression))
        wrap(self, "_begin_turn", lambda original: original())
        import_module("common.listeners").register_pre_handler("generateOrders", self._begin_turn)

    def _begin_turn(self) -> None:
        game, us = self._game, self._game.empireID()
        stances = sorted([*pair, each] for pair, each in self._stances.items())
        reply = ask_bridge({"seat": us, "turn": game.currentTurn(), "stances": stances, "chat": self._chat})
        self._chat = []
        self._is_stock = reply["is_stock"]
        for them, sort, content in reply["messages"]:
            if sort == "chat":
                game.sendChatMessage(game.empirePlayerID(them), content)
            else:
                type_ = getattr(game.diplomaticMessageType, content)
                game.sendDiplomaticMessage(game.diplomaticMessage(us, them, type_))

    def _on_message(self, original: Callable[..., None], corps: Any, message: Any) -> None:
        if self._is_stock:
            original(corps, message)

    def _on_status(self, original: Callable[..., None], corps: Any, update: Any) -> None:
        one, other = sorted((update.empire1, update.empire2))
        self._stances[one, other] = str(update.status)
        original(corps, update)

    def _spare_those_at_peace(self, original: Callable[..., Any], planet_id: int, *rest: Any, **named: Any) -> Any:
        """The game's own AI does not know that it is at peace, and would send troops that cannot land."""
        planet, us = self._game.getUniverse().getPlanet(planet_id), self._game.empireID()
        if planet and self._stances.get((min(us, planet.owner), max(us, planet.owner)), "war") != "war":
            return [0, 0]
        return original(planet_id, *rest, **named)


logging.disable(logging.INFO)  # The game's scripts would word much that is never logged.
hooks = Seat() if "FreeOrionAI" in sys.modules else Server()
