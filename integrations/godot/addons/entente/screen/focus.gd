extends RefCounted
# Where the focus goes. Godot's own choice strays between columns, and onto what a list has scrolled out of sight.

const WAYS: Dictionary[StringName, Vector2] = {
	&"ui_left": Vector2.LEFT, &"ui_right": Vector2.RIGHT, &"ui_up": Vector2.UP, &"ui_down": Vector2.DOWN,
}


## The control of those parts that is nearest to a place, if they have any.
static func nearest(parts: Array[Control], place: Vector2) -> Control:
	return _cheapest(parts, func(each: Control) -> float: return each.global_position.distance_to(place))


## Up and down stay in a column, and left and right go to the next. Null if there is nothing that way.
static func neighbour(parts: Array[Control], from: Control, way: Vector2) -> Control:
	var start := from.get_global_rect()
	return _cheapest(parts, func(each: Control) -> float:
		var end := each.get_global_rect()
		var apart := end.get_center() - start.get_center()
		var gap := apart.abs() - (end.size + start.size) / 2
		if way.x != 0:
			return gap.x + 0.3 * absf(apart.y) if gap.x >= 0 and apart.x * way.x > 0 else INF
		var is_in_list := _list_of(each) == _list_of(from)
		if gap.y < 0 or apart.y * way.y <= 0 or (gap.x >= 0 and not is_in_list):
			return INF
		return gap.y + (0.0 if is_in_list else 1e6))


static func _cheapest(parts: Array[Control], cost_of: Callable) -> Control:
	var best: Control = null
	var least := INF
	for part in parts:
		for each: Control in part.find_children("*", "Control", true, false):
			var is_usable := (each is BaseButton and not (each as BaseButton).disabled) or each is Slider
			var cost: float = cost_of.call(each) if is_usable and each.is_visible_in_tree() else INF
			if cost < least:
				best = each
				least = cost
	return best


static func _list_of(control: Node) -> Node:
	while control and not control is ScrollContainer:
		control = control.get_parent()
	return control
