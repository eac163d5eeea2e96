class_name EntenteSeat
extends RefCounted
## A game as one faction may see it. An [EntenteScreen] asks nothing but this, and a screen of your own can too.

const _KINDS: PackedStringArray = ["faction", "region", "holding", "unit", "knowledge"]
const _BLANK := "…"

var entente: Entente
var us: Vector3i


func _init(world: Entente, player: Vector3i) -> void:
	entente = world
	us = player


## With a capital letter.
static func capitalised(text: String) -> String:
	return text.left(1).to_upper() + text.substr(1)


## Those whom we have met.
func rivals() -> Array[Vector3i]:
	return entente.things(Entente.Kind.FACTION).filter(func(them: Vector3i) -> bool:
		return them != us and entente.has_met(us, them))


## What a rule or built-in gives, on what we know.
func value_of(rule: String, arguments: Array) -> Variant:
	var verdict := entente.evaluate(rule, arguments, {}, us)
	return verdict.value if verdict else null


## The step of the ladder on which they stand toward us, in words.
func stance_of(them: Vector3i) -> String:
	return capitalised(entente.describe(value_of("relation", [them, us])))


## Whom they fight, as far as we know.
func enemies_of(them: Vector3i) -> Array:
	return ([us] + rivals()).filter(func(other: Vector3i) -> bool: return value_of("at_war", [them, other]) == true)


## The lines of the ruleset's [code]dossier[/code], if it has one.
func dossier_on(them: Vector3i) -> Array[Entente.Reason]:
	if not _declares("rule", "dossier"):
		return []
	var verdict := entente.evaluate("dossier", [us, them], {}, us)
	return verdict.why if verdict else ([] as Array[Entente.Reason])


## All that we could do toward them, and all that is aimed at nobody.
func actions_toward(them: Vector3i) -> Array[Entente.Action]:
	return entente.actions(us).filter(func(action: Entente.Action) -> bool:
		return action.other in [them, Entente.NOBODY])


## The name of the deal that an action needs, if it needs one.
static func deal_needed_by(action: Entente.Action) -> String:
	var need: Variant = action.needs.find_key("deal")
	return need if need else ""


## With a blank for each number that the player has yet to choose.
func describe_ware(ware: Entente.Ware) -> String:
	var item := ware.item.duplicate(true)
	for number: String in ware.most:
		item.args[number] = _BLANK
	return capitalised(entente.describe([item]))


## Why an option cannot be chosen; empty if it can.
func why_not(option: Entente.Option) -> String:
	return entente.describe(Entente.Reason.read({"key": option.dimmed})) if option.dimmed else ""


## What an argument of that type could be.
func choices_for(type: String) -> Array:
	if type == "faction":
		return [us] + rivals()
	if type in _KINDS:
		return entente.things(_KINDS.find(type) as Entente.Kind).filter(_is_known)
	var choices := []
	for each in entente.declarations():
		if each.kind == "enum" and each.name == type:
			choices.append_array(each.parameters.map(func(member: Entente.Parameter) -> String: return member.name))
		elif each.kind == "entity" and each.name == type:
			choices.append_array(entente.entities(type, us).map(func(one: Entente.Entity) -> Vector3i: return one.id))
		elif each.kind == type:
			choices.append(each.name)
	return choices


## Whether the ruleset decides for them, so that their answers can be foreseen.
func is_ai(them: Vector3i) -> bool:
	return entente.faction(them).controller == Entente.Controller.ENGINE


## Whether the ruleset's AIs put a value on deals at all.
func has_bargaining() -> bool:
	return entente.declarations().any(func(each: Entente.Declaration) -> bool:
		return each.kind == "rule" and each.name == "deal_value" and each.source != "core")


## The event as we hear of it; null if we do not, or if it is not worth telling.
func hear(event: Entente.Event) -> Entente.Event:
	# A prompt is shown with its options, and nobody needs their own words read back.
	if event.type == "prompt" or (event.type == "speech" and event.to != us) or (event.type == "answered" and event.from == us):
		return null
	var seen := entente.as_seen_by(event, us) if event.text else null
	return seen if seen and seen.text else null


func _declares(kind: String, name: String) -> bool:
	return entente.declarations().any(func(each: Entente.Declaration) -> bool:
		return each.kind == kind and each.name == name)


func _is_known(thing: Vector3i) -> bool:
	if not thing.x in [Entente.Kind.HOLDING, Entente.Kind.UNIT]:
		return true
	var keeper: Variant = entente.get_field(thing, "owner")
	return keeper == null or keeper == us or keeper in rivals()
