extends MarginContainer
# One tab of the screen, and the few kinds of control that the tabs are made of. All text is plain, never BBCode.

## The player has acted, and the answer is to be seen in the audience.
@warning_ignore("unused_signal")
signal acted

const MOST_REASONS := 8
# Where the theme has no type variation of that name.
const COLOURS: Dictionary[StringName, Color] = {
	&"EntenteGood": Color(0.55, 0.85, 0.55),
	&"EntenteBad": Color(1.0, 0.55, 0.5),
	&"EntenteNote": Color(0.7, 0.7, 0.7),
	&"EntenteHeading": Color(0.95, 0.8, 0.45),
}

var seat: EntenteSeat
var them := Entente.NOBODY


func _init() -> void:
	for side: String in ["left", "top", "right", "bottom"]:
		add_theme_constant_override("margin_" + side, 10)


## Shows the world as it now is.
func refresh() -> void:
	pass


static func clear(parent: Node) -> void:
	for child in parent.get_children():
		parent.remove_child(child)
		child.queue_free()


static func add_row(parent: Node) -> HBoxContainer:
	var row := HBoxContainer.new()
	row.add_theme_constant_override("separation", 12)
	parent.add_child(row)
	return row


static func add_column(parent: Node, width: float = 1) -> VBoxContainer:
	var column := VBoxContainer.new()
	column.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	column.size_flags_stretch_ratio = width
	parent.add_child(column)
	return column


## A column that scrolls: with the wheel, after the focus, or with the right stick or the page keys.
static func add_list(parent: Node, width: float = 1) -> VBoxContainer:
	var scroll := ScrollContainer.new()
	scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	scroll.follow_focus = true
	scroll.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	scroll.size_flags_vertical = Control.SIZE_EXPAND_FILL
	scroll.size_flags_stretch_ratio = width
	parent.add_child(scroll)
	return add_column(scroll)


static func add_text(parent: Node, text: String, look: StringName = &"") -> Label:
	var label := Label.new()
	label.text = text
	label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	label.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	label.custom_minimum_size.x = 1
	label.theme_type_variation = look
	parent.add_child(label)
	if look and not _is_themed(label, look):
		label.add_theme_color_override("font_color", COLOURS[look])
		if look == &"EntenteNote":
			label.add_theme_font_size_override("font_size", roundi(0.85 * label.get_theme_font_size("font_size")))
	return label


## It is dimmed if there is a reason why not. That is written out, since a gamepad has no tooltips.
static func add_button(parent: Node, text: String, pressed: Callable, why_not: String = "") -> Button:
	var button := Button.new()
	button.text = text
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.disabled = not why_not.is_empty()
	button.pressed.connect(pressed)
	if parent is VBoxContainer:
		button.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	parent.add_child(button)
	if why_not:
		add_text(parent, EntenteSeat.capitalised(why_not), &"EntenteNote")
	return button


## The weightiest, each with its change to the score.
static func add_reasons(parent: Node, reasons: Array[Entente.Reason], most: int = MOST_REASONS) -> void:
	var told: Array[Entente.Reason] = reasons.filter(func(each: Entente.Reason) -> bool:
		return each.text != "" and (each.decisive or absf(each.value) >= 0.05))
	told.sort_custom(func(one: Entente.Reason, other: Entente.Reason) -> bool:
		return one.decisive if one.decisive != other.decisive else absf(one.value) > absf(other.value))
	for reason: Entente.Reason in told.slice(0, most):
		var row := add_row(parent)
		add_text(row, EntenteSeat.capitalised(reason.text))
		if absf(reason.value) >= 0.05:
			var score := add_text(row, signed(reason.value), &"EntenteGood" if reason.value > 0 else &"EntenteBad")
			score.autowrap_mode = TextServer.AUTOWRAP_OFF
			score.size_flags_horizontal = Control.SIZE_SHRINK_END


static func signed(number: float) -> String:
	return ("%+.0f" if absf(number) >= 10 else "%+.1f") % number


static func _is_themed(label: Label, look: StringName) -> bool:
	var themes: Array[Theme] = [ThemeDB.get_project_theme()]
	var holder: Node = label
	while holder is Control:
		themes.append((holder as Control).theme)
		holder = holder.get_parent()
	return themes.any(func(each: Theme) -> bool: return each != null and look in each.get_type_list())
