extends "harness.gd"
# Each of these is refused, and shown as an error. The test reads them.


func run() -> void:
	var entente := new_entente(["res://isles"])
	var rome := entente.add_faction("Rome")
	var before := entente.state_hash()
	var endless := []
	endless.append(endless)
	var mistakes: Array[Callable] = [
		entente.set_field.bind(rome, "glod", 1),
		entente.set_field.bind(rome, "military", NAN),
		entente.set_field.bind(rome, "military", Vector2.ONE),
		entente.set_field.bind(rome, "military", endless),
		entente.set_column.bind("military", [rome], PackedFloat64Array()),
		entente.set_column.bind("military", ["Rome"], PackedFloat64Array([1])),
		entente.wake.bind(Vector3i(0, 0, 9)),
		entente.wake.bind(Vector3i(-5, 0, 1)),
		entente.load_save.bind("{"),
	]
	for mistake in mistakes:
		mistake.call()
		print(entente.refusal.code)
	endless.clear()
	for layer: String in ["res://typo", "res://missing", "res://scripts"]:
		entente.rules = ["res://isles", layer]
		entente.new_world()
		print(entente.refusal.code)
	print(entente.state_hash() == before)
	print(new_entente(["res://typo"]).add_faction() == Entente.NOBODY)
