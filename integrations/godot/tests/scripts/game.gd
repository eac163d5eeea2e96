extends "harness.gd"
# The game of tests/bindings/game/game.cpp.


func run() -> void:
	var entente := new_entente(["standard", "res://envoy", "res://muster.rules"])
	entente.world_seed = -59  # The bits of 2^64 - 59.
	entente.auto_confirm = false
	var events: Array[Entente.Event] = []
	entente.happened.connect(events.append)
	var factions: Array[Vector3i] = [
		entente.add_faction("Rome", "conqueror"),
		entente.add_faction("Gaul", "", Entente.Controller.HUMAN),
		entente.add_faction("Ægypt"),
		entente.add_faction("Carthage", "guardian"),
	]
	var rome := factions[0]
	var gaul := factions[1]
	var latium := entente.add_region("Latium")
	entente.add_unit("Legion", rome, latium)
	for number in factions.size():
		entente.set_field(factions[number], "gold", 200)
		for earlier in number:
			entente.report("contact", [factions[earlier], factions[number]])

	for turn in range(1, 41):
		entente.set_column("military", factions, [100 + turn * 31 / 3.0, 100, 100 - turn / 7.0, 100 + turn / 10.0])
		entente.step(turn)
		if turn == 2:
			entente.start("envoy_visit", [rome, gaul])
			entente.start("rally", [rome, latium])
			var save := entente.save()
			entente.new_world()
			entente.load_save(save)
		for prompt: Entente.Prompt in entente.prompts(gaul).slice(-1):
			for option in prompt.options:
				if not option.dimmed:
					entente.answer(gaul, prompt.id, option.choice)
					break
		for order in entente.orders():
			if not entente.confirm(order.id):
				print("not confirmed")
		for event in events:
			print("%d %s %s" % [turn, event.type, event.text])
		events.clear()
	print("hash ", entente.state_hash())
