@tool
extends RefCounted
# Reads rulesets and mods through Godot's file system, which reaches inside an exported game.

## What went wrong, if anything.
var failure := ""


# Entente reads no other file, but may have advice on its name.
static func is_read(path: String) -> bool:
	var lower := path.to_lower()
	var is_wording := lower.get_extension() == "json" and lower.get_base_dir().get_file() == "text"
	return is_wording or lower.get_extension() in ["rules", "xml"]


func read(layers: PackedStringArray) -> Array:
	var all := []
	for layer in layers:
		if not layer.contains("://"):
			all.append(layer)
		elif DirAccess.dir_exists_absolute(layer):
			var files := _gather(layer, "")
			if not files.any(func(file: Dictionary) -> bool: return is_read(str(file.path))):
				failure = "%s: this folder has no .rules, .xml or text/<language>.json file" % layer
			all.append({"name": layer.trim_suffix("/"), "files": files})
		else:
			var place := "text/" if layer.get_extension().to_lower() == "json" else ""
			all.append({"name": layer.trim_suffix("/" + layer.get_file()), "files": [_file(layer, place + layer.get_file())]})
	return all


func _gather(root: String, inside: String) -> Array[Dictionary]:
	var files: Array[Dictionary] = []
	var folder := DirAccess.open(root.path_join(inside))
	if folder == null:
		failure = "%s: this folder cannot be read" % root.path_join(inside)
		return files
	for name in folder.get_files() + folder.get_directories():
		var path := inside + name
		if name.begins_with(".") or path == "tests":
			continue
		if folder.is_link(name):
			failure = "%s: a ruleset cannot hold links, which could lead outside it" % root.path_join(path)
		elif folder.dir_exists(name):
			files.append_array(_gather(root, path + "/"))
		elif is_read(path):
			files.append(_file(root.path_join(path), path))
		elif not name.get_extension() in ["import", "uid"]:
			files.append({"path": path, "text": ""})
	return files


func _file(whole_path: String, path: String) -> Dictionary:
	var file := FileAccess.open(whole_path, FileAccess.READ)
	if file == null:
		failure = "%s: there is no such file or folder, or it cannot be read" % whole_path
		return {}
	return {"path": path, "hex": file.get_buffer(file.get_length()).hex_encode()}
