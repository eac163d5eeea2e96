@tool
extends EditorPlugin

var _exporter := RulesExporter.new()


func _enter_tree() -> void:
	add_export_plugin(_exporter)


func _exit_tree() -> void:
	remove_export_plugin(_exporter)


# Godot exports only what it knows to be a resource, and would leave a game's rules behind.
class RulesExporter:
	extends EditorExportPlugin

	const Layers := preload("layers.gd")

	func _get_name() -> String:
		return "Entente"

	func _export_begin(_features: PackedStringArray, _is_debug: bool, _path: String, _flags: int) -> void:
		_add_folder("res://")

	func _add_folder(folder: String) -> void:
		if FileAccess.file_exists(folder.path_join(".gdignore")):
			return
		for file in DirAccess.get_files_at(folder):
			var path := folder.path_join(file)
			if Layers.is_read(path):
				add_file(path, FileAccess.get_file_as_bytes(path), false)
		for inner in DirAccess.get_directories_at(folder):
			if not inner.begins_with("."):
				_add_folder(folder.path_join(inner))
