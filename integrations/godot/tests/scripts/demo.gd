extends "harness.gd"
# The demo, played for a hundred turns by a ruler who gives every last answer and looks at every tab.

const Demo := preload("res://addons/entente/demo/demo.gd")


func run() -> void:
	var demo: Demo = (load("res://addons/entente/demo/demo.tscn") as PackedScene).instantiate()
	root.add_child(demo)
	var types := {}
	demo.entente.happened.connect(func(event: Entente.Event) -> void: types[event.type] = true)
	demo.screen.close()
	await settle()
	await click_at(demo.map.global_position + demo.map._centre(demo.map.provinces[0]))
	await click("Hold a feast")
	await click("Confirm")
	expect_shown("A fine table.")
	for turn in 100:
		demo.end_turn()
		for prompt in demo.entente.prompts(demo.player):
			demo.entente.answer(demo.player, prompt.id, prompt.options.back().choice)
		demo.screen.open(demo.gold.keys()[1 + turn % 4], (turn % 7) % 4 as EntenteScreen.Tab)
		await process_frame
	for province in demo.map.provinces:
		check(demo.entente.get_field(province.id, "owner"), province.realm)
	for type: String in ["war_declared", "peace_made", "treaty_signed"]:
		check(types.get(type))
	check(demo.entente.audit().size(), 0)
	print("done")
