extends "page.gd"
# All that we have heard of, newest first, with the reasons that we may know.

const MOST_LINES := 60

## What we have heard, oldest first.
var heard: Array[Entente.Event]

var _list: VBoxContainer


func _ready() -> void:
	_list = add_list(self)


func refresh() -> void:
	clear(_list)
	var latest := heard.slice(-MOST_LINES)
	latest.reverse()
	var tick: Variant = null
	for event: Entente.Event in latest:
		if event.tick != tick:
			tick = event.tick
			add_text(_list, tr("Turn %d") % event.tick, &"EntenteHeading")
		add_text(_list, event.text)
		var indent := MarginContainer.new()
		indent.add_theme_constant_override("margin_left", 24)
		_list.add_child(indent)
		add_reasons(add_column(indent), event.why, 3)
