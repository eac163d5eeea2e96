"""The seats that Entente does not run. No truce binds them, since the game has none.

`war` fights everyone, and `peace` nobody. `weakest` fights whoever has the weakest fleet, if that is weaker than its
own, and wants peace with the rest. `stock` is the game's own AI, which starts nothing and answers by a roll of dice.
"""

from itertools import permutations

from entente import Item, Prompt, World, items

from .match import SCRIPTED, Match, Message, Turn
from .mirror import Mirror

PICKS_PREY_EVERY = 10
ASKS_PEACE_EVERY = 5
STOCK_ANSWERS_WITHIN = 2


class Rivals:
    def __init__(self, world: World, mirror: Mirror, match: Match) -> None:
        self._world = world
        self._mirror = mirror
        self._match = match
        self._prey: dict[int, int | None] = {}
        self._relayed_at: dict[int, int] = {}  # By prompt.
        self._binding = {each.name for each in world.ruleset().treaty_types() if "defence" in each.grants}
        for stock, other in permutations(mirror.factions, 2):
            if match.kind(stock) == "stock" and not mirror.at_war(stock, other):
                world.impose_war(mirror.factions[stock], mirror.factions[other])

    def act(self, turn: Turn) -> None:
        factions, kind = self._mirror.factions, self._match.kind
        if turn.number % PICKS_PREY_EVERY == 0:
            weakest = min(factions, key=lambda each: turn.empires[each].strength)
            self._prey = {each: weakest for each in factions
                          if turn.empires[weakest].strength < turn.empires[each].strength}
        for us, them in permutations(factions, 2):
            wants_war = self._wants_war(us, them)
            if kind(us) not in SCRIPTED or wants_war == self._mirror.at_war(us, them):
                continue
            if wants_war:
                self._world.impose_war(factions[us], factions[them])
            elif kind(them) in SCRIPTED and not self._wants_war(them, us):
                self._world.impose_peace(factions[us], factions[them])
            elif kind(them) == "entente" and turn.number % ASKS_PEACE_EVERY == 0:
                peace = [items.armistice(factions[us], factions[them])]
                if self._world.may_sign(peace):
                    self._world.propose(factions[us], factions[them], peace)

    def answer(self, turn: Turn) -> list[Message]:
        """Answers offers, and leaves all other questions to their defaults. Gives what to put to a stock seat."""
        messages, seen = [], set()
        # One at a time, since an answer can withdraw other prompts, or give rise to more.
        while prompt := next((each for each in self._world.prompts() if each.id not in seen), None):
            seen.add(prompt.id)
            us, them = self._mirror.number_of(prompt.to), self._mirror.number_of(prompt.from_)
            if prompt.key != "OFFER" or us is None or them is None:
                continue
            if self._match.kind(us) == "stock":
                messages += self._relay(turn, prompt, them, us)
            else:
                self._decide(prompt, not self._wants_war(us, them) and all(map(self._is_harmless, prompt.args["deal"])))
        return messages

    def _wants_war(self, us: int, them: int) -> bool:
        return self._match.kind(us) == "war" or self._match.kind(us) == "weakest" and self._prey.get(us) == them

    def _is_harmless(self, item: Item) -> bool:
        return item.kind == "armistice" or item.kind == "pact" and item.args["treaty"] not in self._binding

    def _decide(self, prompt: Prompt, accepts: bool) -> None:
        self._world.answer(prompt.to, prompt.id, "accept" if accepts else "refuse")

    def _relay(self, turn: Turn, prompt: Prompt, asker: int, stock: int) -> list[Message]:
        """A stock seat knows only of plain peace. It gives no sign of refusing, and hears no open offer twice."""
        if [each.kind for each in prompt.args["deal"]] != ["armistice"]:
            self._decide(prompt, False)
        elif turn.stance(asker, stock) != "war":
            self._decide(prompt, True)
        elif prompt.id not in self._relayed_at:
            self._relayed_at[prompt.id] = turn.number
            return [Message(asker, stock, "diplomacy", "peaceProposal")]
        elif turn.number >= self._relayed_at[prompt.id] + STOCK_ANSWERS_WITHIN:
            self._decide(prompt, False)
            return [Message(asker, stock, "diplomacy", "cancelProposal")]
        return []
