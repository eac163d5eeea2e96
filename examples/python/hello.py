"""Rome's envoy visits the player, who saves the game, loads it again, and answers. Run it from the project's root."""

import entente

rules = entente.load_ruleset("standard", "examples/envoy")
world = entente.World(rules, seed=42, auto_confirm=True)
rome = world.add_faction("Rome")
gaul = world.add_faction("Gaul", controller="human")
world.set(gaul, "gold", 100)
world.report("contact", rome, gaul)
world.step(1)
world.start("envoy_visit", rome, gaul)

# A save holds the conversation, and ids outlive it.
save = world.save()
world = entente.World(rules)
world.load(save)

prompt = world.prompts(gaul)[-1]
print(prompt.text)
for option in prompt.options:
    print(f"  - {option.text}")
world.answer(gaul, prompt.id, prompt.options[0].choice)

for event in world.events():
    if event.type == "speech":
        print(event.text)
print(f"Gaul has {world.get(gaul, 'gold')} gold.")
print(f"hash {world.hash()}")
