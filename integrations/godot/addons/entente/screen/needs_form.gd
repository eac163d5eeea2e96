extends VBoxContainer
# Asks for the arguments that an action leaves to the player, by their types.

const Page := preload("page.gd")

var _readers: Dictionary[String, Callable] = {}


## Call it once the form is in the tree. A deal is not asked for here.
func ask(seat: EntenteSeat, action: Entente.Action) -> void:
	for need: String in action.needs:
		var type: String = action.needs[need]
		if type != "deal":
			Page.add_text(self, need.capitalize(), &"EntenteNote")
			_readers[need] = _add_field(seat, type)


## What `act` takes.
func args_for(action: Entente.Action) -> Dictionary:
	var args := action.args.duplicate()
	for need in _readers:
		args[need] = _readers[need].call()
	return args


## A slider, for keys and gamepads, beside a box to type in. With no `most`, the box takes any number.
static func add_number(parent: Node, least: float, most: Variant, value: float) -> Range:
	var row := Page.add_row(parent)
	var slider := HSlider.new()
	slider.min_value = least
	slider.max_value = maxf(100.0, value) if most == null else most
	slider.allow_greater = most == null
	slider.value = value
	slider.size_flags_horizontal = SIZE_EXPAND_FILL
	slider.size_flags_vertical = SIZE_SHRINK_CENTER
	var box := SpinBox.new()
	slider.share(box)
	box.get_line_edit().focus_mode = FOCUS_CLICK
	row.add_child(slider)
	row.add_child(box)
	return slider


func _add_field(seat: EntenteSeat, type: String) -> Callable:
	if type == "number":
		var number := add_number(self, 0, null, 1)
		number.allow_lesser = true
		return number.get_value
	if type == "bool":
		return _add_tick(tr("Yes")).is_pressed
	var choices := seat.choices_for(type.trim_prefix("list of "))
	var names := choices.map(seat.entente.describe)
	if type.begins_with("list of "):
		var ticks := names.map(_add_tick)
		return func() -> Array:
			var ticked := range(ticks.size()).filter(func(index: int) -> bool: return ticks[index].button_pressed)
			return ticked.map(func(index: int) -> Variant: return choices[index])
	var menu := OptionButton.new()
	menu.fit_to_longest_item = false
	for each: String in names:
		menu.add_item(each)
	add_child(menu)
	return func() -> Variant: return choices[menu.selected] if choices else null


func _add_tick(text: String) -> CheckBox:
	var tick := CheckBox.new()
	tick.text = text
	add_child(tick)
	return tick
