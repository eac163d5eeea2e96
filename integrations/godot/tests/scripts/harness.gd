extends SceneTree
# What the test scripts share. Each has a `run`; a failed check and Godot's own errors go to standard error.


func _initialize() -> void:
	await settle()
	if DisplayServer.get_name() == "headless":
		root.size = Vector2i(1152, 648)
	root.notification(Node.NOTIFICATION_VP_MOUSE_ENTER)
	await Callable(self, "run").call()
	quit()


func check(found: Variant, wanted: Variant = true) -> void:
	if typeof(found) != typeof(wanted) or found != wanted:
		push_error("wanted %s, but found %s" % [var_to_str(wanted), var_to_str(found)])


func new_entente(rules: PackedStringArray) -> Entente:
	var entente := Entente.new()
	entente.rules = rules
	root.add_child(entente)
	return entente


func settle() -> void:
	for frame in 5:
		await process_frame


## All that can be read on the screen, a line for each control.
func shown() -> String:
	var lines := PackedStringArray()
	for control: Control in root.find_children("*", "Control", true, false):
		if (control is Label or control is Button) and control.is_visible_in_tree():
			lines.append(str(control.get("text")))
	return "\n".join(lines)


func expect_shown(text: String, is_wanted: bool = true) -> void:
	if shown().contains(text) != is_wanted:
		push_error("'%s' is %s:\n%s" % [text, "missing from" if is_wanted else "in", shown()])


func button_with(text: String) -> Button:
	for button: Button in root.find_children("*", "Button", true, false):
		if button.is_visible_in_tree() and button.text.contains(text):
			return button
	push_error("no button has '%s':\n%s" % [text, shown()])
	return null


func send(event: InputEvent) -> void:
	for is_down: bool in [true, false]:
		var copy: InputEvent = event.duplicate()
		copy.set("pressed", is_down)
		root.push_input(copy)
	await settle()


func click_at(place: Vector2) -> void:
	var motion := InputEventMouseMotion.new()
	motion.position = place
	root.push_input(motion)
	var event := InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.position = place
	await send(event)


func click(text: String) -> void:
	var button := button_with(text)
	if button:
		button.grab_focus()  # Scrolls to it.
		await settle()
		await click_at(button.get_global_rect().get_center())


func press_key(key: Key) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	await send(event)


func press_pad(button: JoyButton) -> void:
	var event := InputEventJoypadButton.new()
	event.button_index = button
	await send(event)
