"""The game of game.cpp."""

from entente import EntenteError, World, load_ruleset

rules = load_ruleset("standard", "examples/envoy", "tests/bindings/game/muster.rules")
world = World(rules, seed=18446744073709551557)
factions = [
    world.add_faction("Rome", personality="conqueror"),
    world.add_faction("Gaul", controller="human"),
    world.add_faction("Ægypt"),
    world.add_faction("Carthage", personality="guardian"),
]
rome, gaul = factions[:2]
latium = world.add_region("Latium")
world.add_unit("Legion", owner=rome, region=latium)
for number, faction in enumerate(factions):
    world.set(faction, "gold", 200)
    for earlier in factions[:number]:
        world.report("contact", earlier, faction)

for turn in range(1, 41):
    world.set_column("military", factions, [100 + turn * 31 / 3, 100, 100 - turn / 7, 100 + turn / 10])
    world.step(turn)
    if turn == 2:
        world.start("envoy_visit", rome, gaul)
        world.start("rally", rome, latium)
        save = world.save()
        world = World(rules)
        world.load(save)
    for prompt in world.prompts(gaul)[-1:]:
        for option in [each for each in prompt.options if not each.dimmed][:1]:
            world.answer(gaul, prompt.id, option.choice)
    for order in world.orders():
        try:
            world.confirm(order.id)
        except EntenteError:
            print("not confirmed")
    for event in world.events():
        print(turn, event.type, event.text)
print("hash", world.hash())
