extends "harness.gd"
# Plays the manual's first game, and keeps a recording of it.


func run() -> void:
	var game: Control = Control.new()
	game.set_anchors_preset(Control.PRESET_FULL_RECT)
	game.set_script(load("res://first_game.gd"))
	root.add_child(game)
	var entente: Entente = game.get("entente")
	entente.start_recording()
	await settle()
	await click("Declare war")
	await click("Confirm")
	check(entente.wars().size(), 1)
	for turn in 30:
		await press_key(KEY_N)
	check(entente.now(), 30)
	entente.stop_recording()
	FileAccess.open("res://first_game.jsonl", FileAccess.WRITE).store_string(entente.recording())
	print(entente.state_hash())
