extends Control
# A whole game: realms earn gold, raise armies and take provinces. Entente decides who fights whom, and on what terms.

const Map := preload("map.gd")
const REALMS: Dictionary[String, String] = {
	"Avalon": "", "Borea": "conqueror", "Cathay": "merchant", "Dacia": "opportunist", "Elam": "guardian",
}
const PROVINCE_INCOME := 3.0
const TROOPS_A_LEVY := 20.0
const LEVY_COST := 30.0

var turn := 0
var player: Vector3i
var gold: Dictionary[Vector3i, float] = {}
var army: Dictionary[Vector3i, float] = {}
var has_attacked := false

@onready var entente: Entente = $Entente
@onready var screen: EntenteScreen = $Screen
@onready var map: Map = %Map


func _ready() -> void:
	for realm_name in REALMS:
		var controller := Entente.Controller.ENGINE if REALMS[realm_name] else Entente.Controller.HUMAN
		var realm := entente.add_faction(realm_name, REALMS[realm_name], controller)
		for earlier in gold:
			entente.report("contact", [earlier, realm])
		gold[realm] = 100.0
		army[realm] = 60.0
		map.names[realm] = realm_name
	player = gold.keys()[0]
	for province in map.lay_out(gold.keys()):
		province.id = entente.add_holding(province.name, province.realm)
		entente.set_field(province.id, "worth", PROVINCE_INCOME)
	screen.visibility_changed.connect(_on_screen_shown_or_hidden)
	(%EndTurn as Button).grab_focus()
	end_turn()


func end_turn() -> void:
	for realm in gold:
		gold[realm] += income_of(realm)
		army[realm] *= 0.97
		if realm != player:
			play_rival(realm)
	turn += 1
	has_attacked = false
	tell_entente()
	entente.step(turn)
	tell_entente()


func income_of(realm: Vector3i) -> float:
	return map.provinces_of(realm).size() * PROVINCE_INCOME


# The game's own AI: it only spends and marches.
func play_rival(realm: Vector3i) -> void:
	var is_at_war := gold.keys().any(func(other: Vector3i) -> bool: return entente.at_war(realm, other))
	if is_at_war or gold[realm] > 150:
		levy(realm)
	for province in map.frontier_of(realm):
		if entente.may_attack(realm, province.realm) and army[realm] > 1.2 * army[province.realm]:
			attack(realm, province)
			return


func levy(realm: Vector3i) -> void:
	if gold[realm] >= LEVY_COST:
		gold[realm] -= LEVY_COST
		army[realm] += TROOPS_A_LEVY


func attack(realm: Vector3i, province: Map.Province) -> void:
	var foe := province.realm
	var is_won := army[realm] > army[foe]
	var losses := 0.2 * minf(army[realm], army[foe])
	army[realm] -= 1.5 * losses
	army[foe] -= losses
	entente.report("battle", [realm, foe, 1.5 * losses, losses])
	if is_won and map.provinces_of(foe).size() > 1:  # Nobody's last province falls.
		province.realm = realm
		entente.set_field(province.id, "owner", realm)
		entente.report("conquest", [realm, foe, province.id])


# All that Entente knows of the game, it learns here and from the reports above.
func tell_entente() -> void:
	var realms := gold.keys()
	entente.set_column("gold", realms, gold.values())
	entente.set_column("military", realms, army.values())
	entente.set_column("income", realms, realms.map(income_of))
	for realm in gold:
		entente.set_field(realm, "territory", map.provinces_of(realm).size())
		for other in gold:
			if other != realm:
				var border := map.frontier_of(realm).filter(func(each: Map.Province) -> bool: return each.realm == other)
				entente.set_field([realm, other], "border", border.size())
				entente.set_field([realm, other], "distance", 1 if border else 3)
	map.foes = realms.filter(func(other: Vector3i) -> bool: return entente.at_war(player, other))
	map.armies = army
	map.queue_redraw()
	(%Status as Label).text = "Avalon · turn %d · %d gold · army %d" % [turn, gold[player], army[player]]


# Entente moves nothing of the game's by itself. It asks.
func _on_ordered(order: Entente.Order) -> void:
	var deal: Array = order.args.get("deal", [])
	if deal.is_empty():
		entente.reject(order.id)
	elif entente.confirm(order.id):
		for item: Dictionary in deal:
			if item.kind == "payment":
				gold[item.from] -= item.args.amount
				gold[item.to] += item.args.amount
			elif item.kind == "cession":
				map.province_with(item.args.holding as Vector3i).realm = item.to


func _on_happened(event: Entente.Event) -> void:
	if event.type in ["war_declared", "peace_made"]:
		say(event.text)


func _on_map_picked(province: Map.Province) -> void:
	if province.realm == player:
		return
	if not entente.may_attack(player, province.realm):
		screen.open(province.realm)
	elif has_attacked or not province in map.frontier_of(player):
		say("Once a turn, you can attack a province that borders yours.")
	else:
		has_attacked = true
		attack(player, province)
		tell_entente()


func _on_levy_pressed() -> void:
	levy(player)
	tell_entente()


func _on_screen_shown_or_hidden() -> void:
	($Game as Control).visible = not screen.visible
	if not screen.visible:
		tell_entente()
		(%EndTurn as Button).grab_focus()


func say(line: String) -> void:
	(%News as Label).text = line
