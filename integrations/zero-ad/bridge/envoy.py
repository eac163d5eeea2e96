"""Diplomacy with stock Petra, whose word is its stance: it gives no other answer to a request."""

from contextlib import suppress
from itertools import combinations, permutations

from entente import EntenteError, World, items

from .game import Command
from .mirror import Mirror
from .snapshot import Snapshot

# How long Petra may take to change its stance once a peace is agreed.
GRACE_SECONDS = 10


class Envoy:
    def __init__(self, world: World, mirror: Mirror, bots: set[int]) -> None:
        self._world = world
        self._mirror = mirror
        self._bots = bots  # the players that Entente runs
        self._relayed: set[int] = set()  # prompts
        self._offered: set[tuple[int, int]] = set()
        self._last_at_war: dict[tuple[int, int], int] = {}

    def listen(self, game: Snapshot) -> None:
        """Tells the world what the stock players have done and asked."""
        playing = self._mirror.factions
        petras = [each for each in playing if each not in self._bots]
        bots = [each for each in playing if each in self._bots]
        for one, other in combinations(petras, 2):
            is_war = game.is_hostile(one, other) or game.is_hostile(other, one)
            if is_war != self._mirror.at_war(one, other):
                (self._world.impose_war if is_war else self._world.impose_peace)(*self._mirror.pair(one, other))
                self._mirror.teamed.discard((one, other))
        for petra in petras:
            for bot in bots:
                self._follow_stance(game, petra, bot)
        for request in game.requests:
            if request.asker in petras and request.asked in bots and request.stance != "ally":
                price = {} if request.stance else {request.good: request.amount}
                self._propose_neutrality(request.asker, request.asked, price)

    def speak(self, game: Snapshot) -> list[Command]:
        """Relays the requests of Entente's players, and keeps their stances as the world has them."""
        commands: list[Command] = []
        for prompt in self._world.prompts():
            if prompt.key == "NEUTRALITY" and prompt.id not in self._relayed:
                self._relayed.add(prompt.id)
                asker, asked = self._mirror.player_of(prompt.from_), self._mirror.player_of(prompt.to)
                commands.append(
                    (asker, {"type": "diplomacy-request", "source": asker, "player": asked, "to": "neutral"})
                )
        for bot, other in permutations(self._mirror.factions, 2):
            if bot in self._bots and (min(bot, other), max(bot, other)) not in self._mirror.teamed:
                stance = "enemy" if self._mirror.at_war(bot, other) else "neutral"
                if game.players[bot].stances[other] != stance:
                    commands.append((bot, {"type": "diplomacy", "player": other, "to": stance}))
        return commands

    def _follow_stance(self, game: Snapshot, petra: int, bot: int) -> None:
        pair = (petra, bot)
        if not self._mirror.at_war(petra, bot):
            if game.is_hostile(petra, bot) and game.second > self._last_at_war.get(pair, 0) + GRACE_SECONDS:
                self._world.impose_war(*self._mirror.pair(petra, bot))
                self._mirror.teamed.discard((min(pair), max(pair)))
            return
        self._last_at_war[pair] = game.second
        if game.is_hostile(petra, bot):
            self._offered.discard(pair)
        elif pair not in self._offered:
            self._offered.add(pair)
            if not self._accept_request(petra, bot):
                self._propose_neutrality(petra, bot, {})

    def _accept_request(self, petra: int, bot: int) -> bool:
        for prompt in self._world.prompts():
            if prompt.key == "NEUTRALITY" and (prompt.from_, prompt.to) == self._mirror.pair(bot, petra):
                self._world.answer(prompt.to, prompt.id, "accept")
                return True
        return False

    def _propose_neutrality(self, petra: int, bot: int, price: dict[str, int]) -> None:
        payer, asker = self._mirror.pair(bot, petra)
        deal = [items.armistice(payer, asker), *(items.payment(payer, asker, *each) for each in price.items())]
        # Petra names its price without knowing what the bot has, and may ask when there is no war.
        with suppress(EntenteError):
            self._world.propose(asker, payer, deal)
