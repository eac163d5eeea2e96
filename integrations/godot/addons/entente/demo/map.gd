extends Control
# The demo's provinces, and how they are drawn. Nothing here concerns Entente.

signal picked(province: Province)

const COLUMNS := 7
const ROWS := 5
const CAPITALS: Array[Vector2i] = [Vector2i(3, 2), Vector2i(0, 0), Vector2i(6, 0), Vector2i(0, 4), Vector2i(6, 4)]
const COLOURS: Array[Color] = [Color("3d6fa8"), Color("a8483d"), Color("a8882d"), Color("6f4f9c"), Color("3d8a5f")]
const OPENINGS: PackedStringArray = ["Ash", "Bram", "Cold", "Dun", "Elm", "Fair", "Grey"]
const ENDINGS: PackedStringArray = ["ford", "mere", "vale", "wick", "moor"]

var provinces: Array[Province] = []
var names: Dictionary[Vector3i, String] = {}
var armies: Dictionary[Vector3i, float] = {}
var foes := []


class Province:
	var id: Vector3i
	var name: String
	var realm: Vector3i
	var place: Vector2  # Neighbours are 1 apart.


## Gives each province to the realm whose capital is nearest.
func lay_out(realms: Array) -> Array[Province]:
	for row in ROWS:
		for column in COLUMNS:
			var province := Province.new()
			province.name = OPENINGS[column] + ENDINGS[row]
			province.place = _place_of(Vector2i(column, row))
			var distances := CAPITALS.map(func(capital: Vector2i) -> float:
				return province.place.distance_to(_place_of(capital)) * (1.3 if capital == CAPITALS[0] else 1.0))
			province.realm = realms[distances.find(distances.min())]
			provinces.append(province)
	return provinces


func province_with(id: Vector3i) -> Province:
	return provinces.filter(func(each: Province) -> bool: return each.id == id)[0]


func provinces_of(realm: Vector3i) -> Array[Province]:
	return provinces.filter(func(each: Province) -> bool: return each.realm == realm)


## The provinces of others that border the realm.
func frontier_of(realm: Vector3i) -> Array[Province]:
	var own := provinces_of(realm)
	return provinces.filter(func(each: Province) -> bool:
		return each.realm != realm and own.any(func(ours: Province) -> bool: return ours.place.distance_to(each.place) < 1.1))


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		for province in provinces:
			if Geometry2D.is_point_in_polygon(click.position, _outline(province)):
				picked.emit(province)


func _draw() -> void:
	var labelled := {}
	for province in provinces:
		var outline := _outline(province)
		draw_colored_polygon(outline, COLOURS[names.keys().find(province.realm)])
		if province.realm in foes:
			draw_polyline(outline + outline.slice(0, 1), Color.ORANGE_RED, 3, true)
		_write(province, province.name, 0.22, 0.13, Color(1, 1, 1, 0.65))
		if not province.realm in labelled:
			labelled[province.realm] = true
			_write(province, names[province.realm], -0.14, 0.19, Color.WHITE)
			_write(province, "army %d" % armies.get(province.realm, 0), 0.04, 0.15, Color.WHITE)


func _write(province: Province, text: String, lower: float, height: float, colour: Color) -> void:
	var start := _centre(province) + Vector2(-0.5, lower) * _step()
	draw_string(get_theme_default_font(), start, text, HORIZONTAL_ALIGNMENT_CENTER, _step(), maxi(roundi(height * _step()), 1), colour)


static func _place_of(cell: Vector2i) -> Vector2:
	return Vector2(cell.x + 0.5 * (cell.y % 2), cell.y * sqrt(0.75))


func _step() -> float:
	return minf(size.x / (COLUMNS + 0.6), size.y / (ROWS * sqrt(0.75) + 0.4))


func _centre(province: Province) -> Vector2:
	return size / 2 + (province.place - Vector2(COLUMNS - 0.5, (ROWS - 1) * sqrt(0.75)) / 2) * _step()


func _outline(province: Province) -> PackedVector2Array:
	return range(6).map(func(corner: int) -> Vector2:
		return _centre(province) + Vector2.UP.rotated(corner * TAU / 6) * _step() * 0.55)
