@tool
extends EditorPlugin
# Does in the editor what a user does in the inspector.


func _ready() -> void:
	var entente := Entente.new()
	entente.rules = ["res://isles"]
	add_child(entente)
	var listed := entente.get_property_list().any(func(each: Dictionary) -> bool: return each.name == "settings/toll")
	print("inspector ", listed, " ", entente.get("settings/toll"))
	entente.set("settings/toll", 45.0)
	var scene := PackedScene.new()
	scene.pack(entente)
	ResourceSaver.save(scene, "res://saved.tscn")
	entente.rules = ["res://typo"]
