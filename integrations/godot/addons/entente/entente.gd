@tool
class_name Entente
extends EntenteBase
## One game's diplomacy. Say what is true, [method EntenteBase.step] it, and listen to its signals.
##
## A refused call changes nothing. It gives false, null, [constant EntenteBase.NOBODY] or something empty, and leaves
## its cause in [member refusal]. If it was a mistake in your script or your rules, it is also shown as an error.
## With no [code]viewer[/code], a query answers as for the host, who sees everything.
## [codeblock]
## var rome := entente.add_faction("Rome", "conqueror")
## var gaul := entente.add_faction("Gaul", "", Entente.Controller.HUMAN)
## entente.report("contact", [rome, gaul])
## entente.set_field(rome, "military", 300)
## entente.step(1)
## [/codeblock]

## For every event, in order, before the call that caused it returns. A handler may call Entente again.
signal happened(event: Event)
## A human, or your own AI, has a question to [method EntenteBase.answer]. An [EntenteScreen] does that for a human.
signal prompted(prompt: Prompt)
## Something is to be moved in your game. [method EntenteBase.confirm] and do it, or [method EntenteBase.reject] it.
## With [member auto_confirm], only do it.
signal ordered(order: Order)
## After any change to the world.
signal changed
## A new world, a save or a replay has taken the place of the world that was.
signal replaced

const _Layers := preload("layers.gd")
const _SETTING := "settings/"
# Other refusals are part of the game, such as a truce.
const _MISTAKES: PackedStringArray = [
	"bad_argument", "bad_face", "bad_name", "bad_recording", "bad_ruleset", "bad_save", "bad_tick", "duplicate_key",
	"incomplete_item", "not_finite", "not_uncertain", "out_of_memory", "out_of_range", "read_only", "stale_id",
	"unknown_action", "unknown_command", "unknown_die", "unknown_field", "unknown_language", "unknown_name",
	"unknown_report", "unknown_rule", "unknown_scene", "wrong_subject", "wrong_type",
]

## A shipped ruleset such as [code]standard[/code], then any mods: folders or files under [code]res://[/code] or
## [code]user://[/code]. They are read at the first call, and again by [method new_world] and [method reload].
@export var rules: PackedStringArray = ["standard"]:
	set(layers):
		rules = layers
		if Engine.is_editor_hint() and is_node_ready():
			_check_rules()
## The same rules, seed and commands give the same game.
@export var world_seed := 0
## Orders count as confirmed as soon as they are given.
@export var auto_confirm := true
## That of every [code]text[/code]. Empty saves the work of wording.
@export var language := "en"
## Values for the ruleset's settings, by name, which each new world is given. The inspector lists them all.
@export_storage var settings := {}
@warning_ignore("unused_private_class_variable")
@export_tool_button("Read the rules again", "Reload") var _check_button := _check_rules

## Why the latest call was refused; null if it was not.
var refusal: Refusal

var _world := 0
var _failure: Refusal  # Why there is no world.
var _defaults := {}  # Of the settings, for the inspector.
var _is_announcing := false


## Starts afresh from [member rules], [member world_seed], [member auto_confirm] and [member settings].
func new_world() -> bool:
	var layers: Variant = _read_rules()
	var opened: Variant = _unwrap("new_world", EntenteNative.open(layers, world_seed, auto_confirm)) if layers else null
	if opened == null:
		_failure = refusal
		return false
	EntenteNative.close(_world)
	_world = opened
	_show(warnings())
	if not Engine.is_editor_hint():
		for setting: String in settings:
			set_field(null, setting, settings[setting])
	replaced.emit()
	changed.emit()
	return true


## Reads [member rules] again and goes on under them, as loading a save would. Gives what no longer fits.
func reload() -> Array[Diagnostic]:
	var all: Array[Diagnostic] = []
	var layers: Variant = _read_rules()
	if layers:
		all.assign(_list(_change("reload", {"rules": layers})).map(Diagnostic.read))
	return all


## The quick way to set many numbers or booleans: all of them or, if one is refused, none.
## Each subject is an id, or an array of two.
func set_column(field: String, subjects: Array, values: PackedFloat64Array) -> bool:
	if _has_world():
		_unwrap("set_column", EntenteNative.set_column(_world, field, subjects, values))
	if refusal:
		return false
	changed.emit()
	return true


## The first thing of that name, or [constant EntenteBase.NOBODY].
func find(kind: Kind, thing_name: String) -> Vector3i:
	return _id(_ask("find", {"kind": _spelling(Kind, kind), "name": thing_name}))


## The thing that you gave this key, or [constant EntenteBase.NOBODY].
func find_by_key(kind: Kind, own_key: int) -> Vector3i:
	return _id(_ask("find", {"kind": _spelling(Kind, kind), "key": String.num_uint64(own_key)}))


## Words an event, a prompt, a reason, or a value such as an id, a treaty's name or a deal.
func describe(what: Variant) -> String:
	var sort := "event" if what is Event else "prompt" if what is Prompt else "reason" if what is Reason else "value"
	return _text(_ask("describe", {sort: what if sort == "value" else what.plain}))


## Gives any command of the protocol by name. The result is of plain dictionaries and arrays, or true if it has none.
func request(command: String, arguments: Dictionary = {}) -> Variant:
	return _change(command, arguments)


func _ready() -> void:
	if Engine.is_editor_hint():
		_check_rules()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		EntenteNative.close(_world)


func _ask(query: String, arguments: Dictionary) -> Variant:
	if not _has_world():
		return null
	var worded := arguments.merged({"language": language}) if language else arguments
	return _unwrap(query, EntenteNative.request(_world, query, worded))


func _is_legal(query: String, arguments: Dictionary) -> bool:
	_ask(query, arguments)
	return refusal == null


func _change(command: String, arguments: Dictionary) -> Variant:
	var result: Variant = _ask(command, arguments)
	if refusal:
		return null
	if command in ["load", "new_world", "open_replay"]:
		replaced.emit()
	_announce()
	refusal = null  # A handler's own calls may have left one.
	return true if result == null else result


# What a handler causes waits until the events before it have been announced.
func _announce() -> void:
	if _is_announcing:
		return
	_is_announcing = true
	var events := _list(_ask("events", {}))
	while events:
		for plain: Dictionary in events:
			_announce_event(Event.read(plain))
		events = _list(_ask("events", {}))
	_is_announcing = false
	changed.emit()


func _announce_event(event: Event) -> void:
	happened.emit(event)
	match event.type:
		"order":
			ordered.emit(Order.read(event.plain))
		"prompt":
			for prompt in prompts():
				if prompt.id == event.id:
					prompted.emit(prompt)
		"warning":
			push_warning("%s:%d: %s" % [event.args.file, event.args.line, event.args.message])


func _has_world() -> bool:
	if _world == 0 and _failure == null:
		new_world()
	if _world == 0:
		refusal = _failure
	return _world != 0


func _read_rules() -> Variant:
	var reader := _Layers.new()
	var layers := reader.read(rules)
	if reader.failure or layers.is_empty():
		var message := reader.failure if reader.failure else "`rules` names no ruleset"
		return _unwrap("rules", {"error": {"code": "bad_ruleset", "message": message, "text": message}})
	return layers


func _unwrap(command: String, reply: Variant) -> Variant:
	var fields: Dictionary = reply
	refusal = Refusal.read(fields.get("error"))
	if refusal and refusal.diagnostics:
		_show(refusal.diagnostics)
	elif refusal and refusal.code in _MISTAKES:
		push_error("Entente: %s: %s" % [command, refusal.message])
	return fields.get("result")


func _show(diagnostics: Array[Diagnostic]) -> void:
	for each in diagnostics:
		if each.severity == Severity.ERROR:
			push_error(each.text)
		else:
			push_warning(each.text)


func _check_rules() -> void:
	_failure = null
	_defaults.clear()
	if new_world():
		for each in declarations():
			if each.kind == "setting" and each.scope == Scope.WORLD:
				_defaults[each.name] = get_field(null, each.name)
	notify_property_list_changed()
	update_configuration_warnings()


func _get_configuration_warnings() -> PackedStringArray:
	return [_failure.message] if _failure else []


func _get_property_list() -> Array[Dictionary]:
	var properties: Array[Dictionary] = []
	for setting: String in _defaults:
		if typeof(_defaults[setting]) in [TYPE_BOOL, TYPE_FLOAT, TYPE_STRING]:
			properties.append({"name": _SETTING + setting, "type": typeof(_defaults[setting]), "usage": PROPERTY_USAGE_EDITOR})
	return properties


func _get(property: StringName) -> Variant:
	if not property.begins_with(_SETTING):
		return null
	return settings.get(property.trim_prefix(_SETTING), _property_get_revert(property))


func _set(property: StringName, value: Variant) -> bool:
	if not property.begins_with(_SETTING):
		return false
	settings = settings.merged({property.trim_prefix(_SETTING): value}, true)
	if is_same(value, _property_get_revert(property)):
		settings.erase(property.trim_prefix(_SETTING))
	return true


func _property_can_revert(property: StringName) -> bool:
	return property.begins_with(_SETTING)


func _property_get_revert(property: StringName) -> Variant:
	return _defaults.get(property.trim_prefix(_SETTING))
