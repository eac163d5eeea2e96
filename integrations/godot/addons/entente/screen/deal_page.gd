extends "page.gd"
# The deal table: each side's wares, what lies between them, and what the rival would say to it.

const NeedsForm := preload("needs_form.gd")
# A kind with more wares than this is folded away.
const MOST_UNFOLDED := 3

var _deal: Array[Dictionary] = []
var _deal_is_with := Entente.NOBODY
var _wares: Array[Entente.Ware] = []
var _unfolded := {}
var _ours: VBoxContainer
var _theirs: VBoxContainer
var _table: VBoxContainer
var _verdict: VBoxContainer
var _buttons: VBoxContainer


func _ready() -> void:
	var row := add_row(self)
	_ours = _add_side(row, "We give")
	var middle := add_column(row, 3)
	var between := add_list(middle)
	_table = add_column(between)
	between.add_child(HSeparator.new())
	_verdict = add_column(between)
	_buttons = add_column(middle)
	_theirs = _add_side(row, "They give")


func _add_side(row: Node, heading: String) -> VBoxContainer:
	var side := add_column(row, 2)
	add_text(side, heading, &"EntenteHeading")
	return add_list(side)


func refresh() -> void:
	if them != _deal_is_with:
		_deal.clear()
		_deal_is_with = them
	_wares.clear()
	if them:
		_wares = seat.entente.offerable(seat.us, them, seat.us) + seat.entente.offerable(them, seat.us, seat.us)
	_deal = _deal.filter(_still_exists)
	_show_wares(_ours, seat.us)
	_show_wares(_theirs, them)
	_show_table()
	_show_verdict()


func _show_wares(list: VBoxContainer, giver: Vector3i) -> void:
	clear(list)
	var by_kind: Dictionary[String, Array] = {}
	for ware in _wares:
		if ware.item.from == giver and not _deal.any(_is_of.bind(ware)):
			var kind: String = ware.item.kind
			by_kind[kind] = by_kind.get(kind, []) + [ware]
	for kind in by_kind:
		var fold := [giver, kind]
		var is_long := by_kind[kind].size() > MOST_UNFOLDED
		if is_long:
			var mark := "−" if fold in _unfolded else "+"
			add_button(list, "%s %s (%d)" % [mark, _heading_of(kind), by_kind[kind].size()], _toggle.bind(fold)).flat = true
		if not is_long or fold in _unfolded:
			var open := by_kind[kind].filter(func(ware: Entente.Ware) -> bool: return ware.dimmed == null)
			for ware: Entente.Ware in open + by_kind[kind].filter(func(each: Entente.Ware) -> bool: return each.dimmed != null):
				add_button(list, seat.describe_ware(ware), _put.bind(ware), ware.dimmed.text if ware.dimmed else "")


func _heading_of(kind: String) -> String:
	var headings := {
		"payment": tr("Goods"), "instalments": tr("Instalments"), "teaching": tr("Knowledge"), "cession": tr("Holdings"),
		"handover": tr("Units"), "pact": tr("Treaties"), "war_on": tr("Wars"), "break_with": tr("Broken ties"),
		"joint_attack": tr("Attacks"),
	}
	return headings.get(kind, EntenteSeat.capitalised(seat.entente.describe(kind)))


func _show_table() -> void:
	clear(_table)
	add_text(_table, tr("On the table"), &"EntenteHeading")
	for item in _deal:
		var row := add_row(_table)
		var label := add_text(row, _describe(item))
		add_button(row, tr("Remove"), _take.bind(item)).size_flags_vertical = SIZE_SHRINK_CENTER
		for ware: Entente.Ware in _wares.filter(func(each: Entente.Ware) -> bool: return _is_of(item, each)).slice(0, 1):
			for number: String in ware.most:
				var least: float = ware.item.args[number]
				var value: float = item.args[number]
				var slider := NeedsForm.add_number(_table, least, ware.most[number], value)
				slider.value_changed.connect(func(chosen: float) -> void:
					item.args[number] = chosen
					label.text = _describe(item)
					_show_verdict())


func _show_verdict() -> void:
	clear(_verdict)
	clear(_buttons)
	if _deal.is_empty():
		add_text(_verdict, tr("Pick from either side to build a deal."), &"EntenteNote")
		return
	var appraisal := seat.entente.would_accept(them, seat.us, _deal, seat.us)
	if appraisal == null:
		_tell_refusal()
		return
	if seat.is_ai(them) and seat.has_bargaining():
		var words := tr("They would accept.") if appraisal.accepted else tr("They would refuse.")
		add_text(_verdict, words, &"EntenteGood" if appraisal.accepted else &"EntenteBad")
		add_text(_verdict, tr("As they put it:"), &"EntenteNote")
		add_reasons(_verdict, appraisal.verdict.why)
		if not appraisal.accepted:
			add_button(_buttons, tr("What would make this work?"), _sweeten)
	for action in seat.actions_toward(them):
		if EntenteSeat.deal_needed_by(action):
			var form := NeedsForm.new()
			_buttons.add_child(form)
			form.ask(seat, action)
			var why_not := action.dimmed.text if action.dimmed else ""
			add_button(_buttons, EntenteSeat.capitalised(action.text), _send.bind(action, form), why_not)


func _tell_refusal() -> void:
	var words := EntenteSeat.capitalised(seat.entente.refusal.text)
	clear(_verdict)
	add_text(_verdict, words, &"EntenteBad")


func _toggle(fold: Array) -> void:
	if not _unfolded.erase(fold):
		_unfolded[fold] = true
	refresh()


func _put(ware: Entente.Ware) -> void:
	_deal.append(ware.item.duplicate(true))
	refresh()


func _take(item: Dictionary) -> void:
	_deal.erase(item)
	refresh()


func _sweeten() -> void:
	var better := seat.entente.what_would_work(them, seat.us, _deal)
	if seat.entente.refusal:
		_tell_refusal()
		return
	_deal.assign(better)
	refresh()


func _send(action: Entente.Action, form: NeedsForm) -> void:
	var args := form.args_for(action)
	args[EntenteSeat.deal_needed_by(action)] = _deal
	if seat.entente.act(seat.us, action.name, action.other, args):
		_deal = []
		acted.emit()
	else:
		_tell_refusal()


func _describe(item: Dictionary) -> String:
	return EntenteSeat.capitalised(seat.entente.describe([item]))


func _still_exists(item: Dictionary) -> bool:
	var args: Dictionary = item.args
	return args.values().all(func(value: Variant) -> bool: return not value is Vector3i or seat.entente.exists(value as Vector3i))


# Whether the item is that ware, with whatever numbers.
static func _is_of(item: Dictionary, ware: Entente.Ware) -> bool:
	var args: Dictionary = ware.item.args
	return item.kind == ware.item.kind and item.from == ware.item.from and args.keys().all(
		func(arg: String) -> bool: return arg in ware.most or item.args[arg] == args[arg])
