extends "page.gd"
# How we stand with a rival and why, and what we can do about it.

## The player has picked an action that needs a deal.
signal wants_deal

const NeedsForm := preload("needs_form.gd")

var _standing: VBoxContainer
var _actions: VBoxContainer


func _ready() -> void:
	var row := add_row(self)
	_standing = add_list(row, 3)
	_actions = add_list(row, 2)


func refresh() -> void:
	clear(_standing)
	if them:
		_show_standing()
	else:
		add_text(_standing, tr("You have met nobody yet."))
	_show_actions()


func _show_standing() -> void:
	var opinion := seat.entente.opinion(them, seat.us, seat.us)
	if opinion and opinion.value is float and seat.is_ai(them):
		var score: float = opinion.value
		add_text(_standing, tr("Their opinion of us: %s") % signed(score), &"EntenteHeading")
		add_reasons(_standing, opinion.why)
	_show_all(tr("Treaties with us"), seat.value_of("treaties", [seat.us, them]))
	_show_all(tr("At war with"), seat.enemies_of(them))
	var notes := seat.dossier_on(them)
	if notes:
		add_text(_standing, tr("What we know"), &"EntenteHeading")
	for note in notes:
		if note.text:
			add_text(_standing, EntenteSeat.capitalised(note.text))


func _show_all(heading: String, values: Variant) -> void:
	if values:
		add_text(_standing, heading, &"EntenteHeading")
		add_text(_standing, seat.entente.describe(values))


func _show_actions() -> void:
	clear(_actions)
	add_text(_actions, tr("What we can do"), &"EntenteHeading")
	for action in seat.actions_toward(them):
		var pressed := wants_deal.emit if EntenteSeat.deal_needed_by(action) else _confirm.bind(action)
		add_button(_actions, EntenteSeat.capitalised(action.text), pressed, action.dimmed.text if action.dimmed else "")


# A slip of the thumb should not start a war.
func _confirm(action: Entente.Action) -> void:
	clear(_actions)
	add_text(_actions, EntenteSeat.capitalised(action.text), &"EntenteHeading")
	if action.name == "declare_war":
		_show_sides(seat.entente.preview_war(seat.us, them, seat.us))
	var form := NeedsForm.new()
	_actions.add_child(form)
	form.ask(seat, action)
	var failure := add_text(_actions, "", &"EntenteBad")
	failure.hide()
	add_button(_actions, tr("Confirm"), func() -> void:
		if seat.entente.act(seat.us, action.name, action.other, form.args_for(action)):
			acted.emit()
		else:
			failure.text = EntenteSeat.capitalised(seat.entente.refusal.text)
			failure.show()).grab_focus()
	add_button(_actions, tr("Back"), _show_actions)


func _show_sides(war: Entente.War) -> void:
	if war:
		add_text(_actions, tr("%s against %s") % [seat.entente.describe(war.attackers), seat.entente.describe(war.defenders)])
