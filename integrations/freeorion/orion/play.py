"""One game, a turn at a time: the world is told and stepped, and the seats send what makes the game agree with it."""

from collections.abc import Callable
from typing import Protocol

from entente import Event, World

from .match import NAMES, Match, Message, Turn
from .mirror import Mirror
from .rivals import Rivals

SPOKEN = ("speech", "prompt", "war_warned", "war_declared", "peace_made", "treaty_signed", "notice_given")
UNTOLD = ("contact", "order", "order_closed", "prompt_closed", "prompt", "answered", "deal_made", "speech")
MOST_REASONS = 3
STANDINGS_EVERY = 25


class Source(Protocol):
    """The real game, or a recording of it."""

    def next_turn(self, messages: list[Message]) -> Turn:
        ...


def _stance_in(world: World, mirror: Mirror, one: int, other: int) -> str:
    if mirror.at_war(one, other):
        return "war"
    both = mirror.factions[one], mirror.factions[other]
    return "allied" if world.permits(*both, "defence") and world.permits(*both[::-1], "defence") else "peace"


def _toward(wanted: str, now: str, one: int, other: int) -> list[Message]:
    """Two like proposals make an agreement, within the turn. From war to alliance takes two turns."""
    if wanted == now:
        return []
    if now == "war" or wanted == "allied":
        proposal = "peaceProposal" if now == "war" else "alliesProposal"
        return [Message(one, other, "diplomacy", proposal), Message(other, one, "diplomacy", proposal)]
    steps = ["endAllies"] * (now == "allied") + ["warDeclaration"] * (wanted == "war")
    return [Message(one, other, "diplomacy", each) for each in steps]


def _worded(event: Event) -> list[str]:
    if event.type in UNTOLD or not event.text:
        return []
    in_favour = [each for each in event.why if each.decisive or each.value > 0]
    weightiest = sorted(in_favour, key=lambda each: (not each.decisive, -each.value))[:MOST_REASONS]
    return [event.text, *(["  why: " + "; ".join(each.text or "" for each in weightiest)] if weightiest else [])]


def _changes(before: Turn, now: Turn, mirror: Mirror) -> list[str]:
    seen = [f"{NAMES[one - 1]} and {NAMES[other - 1]}: {now.stance(one, other)}"
            for one, other in mirror.pairs() if now.stance(one, other) != before.stance(one, other)]
    for number, empire in now.empires.items():
        seen += [f"{NAMES[number - 1]} has taken a planet from {NAMES[loser.number - 1]}"
                 for loser in before.empires.values() if loser.number != number
                 for _ in set(loser.planets) & set(empire.planets)]
    return seen


def _standings(match: Match, turn: Turn) -> list[str]:
    return [f"{NAMES[number - 1]} ({match.seats[number - 1]}): planets {len(each.planets)}, "
            f"production {each.production:.0f}, strength {each.strength:.0f}" for number, each in turn.empires.items()]


def play(match: Match, source: Source, world: World, write: Callable[[str], None]) -> Turn:
    """Plays until one empire is left or the time is up, writes the chronicle, and gives the last turn."""
    mirror = Mirror(world, match)
    rivals = Rivals(world, mirror, match)
    before = turn = source.next_turn([])

    def tell(lines: list[str], opening: str = "") -> None:
        for line in lines:
            write(f"{turn.number:4}  {opening}{line}")

    while True:
        is_over = turn.number >= match.turns or sum(not each.is_out for each in turn.empires.values()) < 2
        tell(_changes(before, turn, mirror), "  in the game: ")
        if is_over or turn.number % STANDINGS_EVERY == 0:
            tell(_standings(match, turn), "  in the game: ")
        if is_over:
            return turn
        mirror.update(turn)
        rivals.act(turn)
        world.step(turn.number)
        messages = rivals.answer(turn)
        while orders := world.orders():  # The game can hand nothing over.
            world.reject(orders[0].id)
        declarers = set()
        for event in world.events():
            tell(_worded(event))
            speaker, listener = mirror.number_of(event.from_), mirror.number_of(event.to)
            if event.type == "war_declared":
                declarers.add((speaker, listener))
            if speaker and listener and event.text and event.type in SPOKEN and match.kind(speaker) == "entente":
                messages.append(Message(speaker, listener, "chat", event.text))
        for one, other in mirror.pairs():
            if (other, one) in declarers or match.kind(one) == "stock":
                one, other = other, one
            steps = _toward(_stance_in(world, mirror, one, other), turn.stance(one, other), one, other)
            messages += [each for each in steps if match.kind(each.sender) != "stock"]
        before, turn = turn, source.next_turn(messages)
