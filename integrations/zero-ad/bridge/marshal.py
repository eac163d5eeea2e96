"""Turns Entente's orders into the game's commands."""

from entente import Deal, EntenteError, Event, Order, World

from .game import Command
from .mirror import Mirror
from .snapshot import Snapshot

# Targets move and come out of the fog, so an attack is ordered afresh this often.
REPEAT_ATTACK_SECONDS = 5


class Marshal:
    def __init__(self, world: World, mirror: Mirror) -> None:
        self._world = world
        self._mirror = mirror
        self._targets: dict[int, int] = {}  # by attacker

    def carry_out_orders(self, game: Snapshot) -> list[Command]:
        commands: list[Command] = []
        if game.second % REPEAT_ATTACK_SECONDS == 0:
            for player in self._targets:
                commands += self._attack(game, player)
        # One at a time, since confirming an order can cancel those after it, or give rise to more.
        while orders := self._world.orders():
            commands += self._carry_out(game, orders[0])
        return commands

    def heed(self, event: Event) -> list[Command]:
        """Petra stands aside for as long as an emergency lasts."""
        if event.type not in ("crisis_began", "crisis_ended") or event.from_ not in self._mirror.factions.values():
            return []
        player = self._mirror.player_of(event.from_)
        if event.type == "crisis_ended":
            self._targets.pop(player, None)
        request = {"type": "diplomacy-request", "source": player, "player": player}
        return [(player, {**request, "standAside": event.type == "crisis_began"})]

    def _carry_out(self, game: Snapshot, order: Order) -> list[Command]:
        commands = self._commands_for(game, order)
        try:
            (self._world.reject if commands is None else self._world.confirm)(order.id)
        except EntenteError:  # It is no longer legal.
            self._world.reject(order.id)
            return []
        if order.key == "disband_faction":
            del self._mirror.factions[self._mirror.player_of(order.from_)]
        return commands or []

    def _commands_for(self, game: Snapshot, order: Order) -> list[Command] | None:
        """None if the game cannot do it."""
        key, args = order.key, order.args
        if key == "deal":
            return self._tributes(args["deal"])
        if order.from_ is None:
            return None
        player = self._mirror.player_of(order.from_)
        group = self._mirror.entities_of(args.get("group", []))
        if key == "gather_units":
            shelters = sorted({game.entities[each].inside for each in group} - {0})
            leave: list[Command] = [(player, {"type": "unload-all", "garrisonHolders": shelters})] if shelters else []
            walk = {"type": "walk", "entities": group, "x": args["x"], "z": args["y"], "queued": False}
            return [*leave, (player, walk)]
        if key == "halt_units":
            return [(player, {"type": "stop", "entities": group, "queued": False})]
        if key in ("raze_holdings", "disband_units"):
            return [(player, {"type": "delete-entities", "entities": group})]
        if key == "attack_with":
            [self._targets[player]] = self._mirror.entities_of([args["unit"], args["holding"]])
            return self._attack(game, player)
        if key == "disband_faction":
            return [(player, {"type": "resign"})]
        return None

    def _tributes(self, deal: Deal) -> list[Command] | None:
        if any(item.kind not in ("payment", "armistice") for item in deal):
            return None
        return [
            (
                self._mirror.player_of(item.from_),
                {
                    "type": "tribute",
                    "player": self._mirror.player_of(item.to),
                    "amounts": {item.args["good"]: int(item.args["amount"])},
                },
            )
            for item in deal
            if item.kind == "payment"
        ]

    def _attack(self, game: Snapshot, player: int) -> list[Command]:
        target = game.entities.get(self._targets[player])
        army = {"entities": [each.id for each in game.units(player) if each.is_mobile], "queued": False}
        if not target or not army["entities"]:
            return []
        # The game ignores an attack on what is in the fog, and the march then stands.
        march = {"x": target.x, "z": target.y, "targetClasses": {"attack": ["Unit", "Structure"]}}
        return [
            (player, {"type": "attack-walk", **march, **army}),
            (player, {"type": "attack", "target": target.id, "allowCapture": False, **army}),
        ]
