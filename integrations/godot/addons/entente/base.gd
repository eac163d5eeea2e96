# Written by `./dev generate` from src/api/operations.txt. Do not edit.
@tool
class_name EntenteBase
extends Node
## The records and most of the methods of [Entente], which is the node to use.

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class", "unsafe_call_argument")

## The null id. An id is a [Vector3i]: it compares by value, serves as a key, and outlives a save.
const NOBODY := Vector3i.ZERO

## What sort of thing an id names. An [code]entity[/code] is any of those that a ruleset declares.
enum Kind { FACTION, REGION, HOLDING, UNIT, KNOWLEDGE, ENTITY }

## Who runs a faction: the ruleset, a human, or the host's own AI.
enum Controller { ENGINE, HUMAN, HOST }

## What a fact or a piece of state belongs to. [code]other[/code] is an entity, an enum, or any other two keys.
enum Scope { WORLD, FACTION, REGION, HOLDING, UNIT, KNOWLEDGE, PAIR, FACTION_IN_REGION, FACTION_WITH_KNOWLEDGE, OTHER }

## Whether a mistake stops a file from loading.
enum Severity { WARNING, ERROR }


## One step of a rule that took effect.
class Reason:
	var key: String
	## Its change to the score. A decision's reasons add up to the score.
	var value: float
	## It vetoed, or returned the result.
	var decisive: bool
	var args: Dictionary
	var file: String
	var line: int
	## The reasons of the rules that the step called.
	var because: Array[Reason]
	var text: String
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Reason:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Reason.new()
		made.plain = fields
		made.key = EntenteBase._text(fields.get("key"))
		made.value = EntenteBase._number(fields.get("value"))
		made.decisive = EntenteBase._flag(fields.get("decisive"))
		made.args = EntenteBase._named(fields.get("args"))
		made.file = EntenteBase._text(fields.get("file"))
		made.line = EntenteBase._whole(fields.get("line"))
		made.because.assign(EntenteBase._list(fields.get("because")).map(Reason.read))
		made.text = EntenteBase._text(fields.get("text"))
		return made


## What a rule gave, and why.
class Verdict:
	## None after a veto.
	var value: Variant
	var why: Array[Reason]
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Verdict:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Verdict.new()
		made.plain = fields
		made.value = fields.get("value")
		made.why.assign(EntenteBase._list(fields.get("why")).map(Reason.read))
		return made


## Whether a faction would take a deal, and why.
class Appraisal:
	var accepted: bool
	var verdict: Verdict
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Appraisal:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Appraisal.new()
		made.plain = fields
		made.accepted = EntenteBase._flag(fields.get("accepted"))
		made.verdict = Verdict.read(fields.get("verdict"))
		return made


## Something that has happened.
class Event:
	var number: int
	var tick: int
	var type: String
	## For speech, prompts, answers and orders: which line or order.
	var key: String
	## The prompt, order or war concerned.
	var id: int
	var from: Vector3i
	var to: Vector3i
	var args: Dictionary
	## Why [code]from[/code] did this, if the engine runs it.
	var why: Array[Reason]
	## Only [code]from[/code], [code]to[/code] and the [code]audience[/code] know of it.
	var secret: bool
	var audience: Array[Vector3i]
	## For an AI's answer: its reasons as far as [code]to[/code] may know them.
	var why_told: Array[Reason]
	## Empty if it is not worth telling.
	var text: String
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Event:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Event.new()
		made.plain = fields
		made.number = EntenteBase._whole(fields.get("number"))
		made.tick = EntenteBase._whole(fields.get("tick"))
		made.type = EntenteBase._text(fields.get("type"))
		made.key = EntenteBase._text(fields.get("key"))
		made.id = EntenteBase._whole(fields.get("id"))
		made.from = EntenteBase._id(fields.get("from"))
		made.to = EntenteBase._id(fields.get("to"))
		made.args = EntenteBase._named(fields.get("args"))
		made.why.assign(EntenteBase._list(fields.get("why")).map(Reason.read))
		made.secret = EntenteBase._flag(fields.get("secret"))
		made.audience.assign(EntenteBase._list(fields.get("audience")))
		made.why_told.assign(EntenteBase._list(fields.get("why_told")).map(Reason.read))
		made.text = EntenteBase._text(fields.get("text"))
		return made


## One answer to a prompt.
class Option:
	var key: String
	## What a computed option stands for; none for a fixed one.
	var value: Variant
	## The key of the reason why it cannot be chosen; empty if it can.
	var dimmed: String
	## What [code]answer[/code] takes to pick it.
	var choice: Variant
	var text: String
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Option:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Option.new()
		made.plain = fields
		made.key = EntenteBase._text(fields.get("key"))
		made.value = fields.get("value")
		made.dimmed = EntenteBase._text(fields.get("dimmed"))
		made.choice = fields.get("choice")
		made.text = EntenteBase._text(fields.get("text"))
		return made


## A question that waits for a human or for the host's own AI. An offer is a prompt with a [code]deal[/code] argument.
class Prompt:
	var id: int
	var key: String
	var from: Vector3i
	var to: Vector3i
	var args: Dictionary
	var options: Array[Option]
	## Which option the first step at or after the deadline takes.
	var default_option: int
	var deadline: int
	var text: String
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Prompt:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Prompt.new()
		made.plain = fields
		made.id = EntenteBase._whole(fields.get("id"))
		made.key = EntenteBase._text(fields.get("key"))
		made.from = EntenteBase._id(fields.get("from"))
		made.to = EntenteBase._id(fields.get("to"))
		made.args = EntenteBase._named(fields.get("args"))
		made.options.assign(EntenteBase._list(fields.get("options")).map(Option.read))
		made.default_option = EntenteBase._whole(fields.get("default_option"))
		made.deadline = EntenteBase._whole(fields.get("deadline"))
		made.text = EntenteBase._text(fields.get("text"))
		return made


## Something that a faction could do, with one choice of its arguments.
class Action:
	var name: String
	## None if it is aimed at nobody.
	var other: Vector3i
	var args: Dictionary
	## The arguments that are left to the player, each with the name of its type.
	var needs: Dictionary
	## Why it cannot be done now; none if it can.
	var dimmed: Reason
	var text: String
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Action:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Action.new()
		made.plain = fields
		made.name = EntenteBase._text(fields.get("name"))
		made.other = EntenteBase._id(fields.get("other"))
		made.args = EntenteBase._named(fields.get("args"))
		made.needs = EntenteBase._named(fields.get("needs"))
		made.dimmed = Reason.read(fields.get("dimmed"))
		made.text = EntenteBase._text(fields.get("text"))
		return made


## Something that could go into a deal.
class Ware:
	var item: Dictionary
	## For each number that the player chooses, the most that it can be, if any.
	var most: Dictionary
	## Why it cannot go in now; none if it can.
	var dimmed: Reason
	var text: String
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Ware:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Ware.new()
		made.plain = fields
		made.item = EntenteBase._named(fields.get("item"))
		made.most = EntenteBase._named(fields.get("most"))
		made.dimmed = Reason.read(fields.get("dimmed"))
		made.text = EntenteBase._text(fields.get("text"))
		return made


## One of the things that a ruleset declares with [code]entity[/code].
class Entity:
	var id: Vector3i
	var kind: String
	var fields: Dictionary
	var text: String
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Entity:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Entity.new()
		made.plain = fields
		made.id = EntenteBase._id(fields.get("id"))
		made.kind = EntenteBase._text(fields.get("kind"))
		made.fields = EntenteBase._named(fields.get("fields"))
		made.text = EntenteBase._text(fields.get("text"))
		return made


## Something for the host to confirm and carry out, or reject.
class Order:
	var id: int
	var key: String
	var from: Vector3i
	var to: Vector3i
	var args: Dictionary
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Order:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Order.new()
		made.plain = fields
		made.id = EntenteBase._whole(fields.get("id"))
		made.key = EntenteBase._text(fields.get("key"))
		made.from = EntenteBase._id(fields.get("from"))
		made.to = EntenteBase._id(fields.get("to"))
		made.args = EntenteBase._named(fields.get("args"))
		return made


## A treaty in force.
class Treaty:
	var name: String
	var from: Vector3i
	var to: Vector3i
	var signed_at: int
	## The first tick without it; -1 while it is open-ended.
	var ends_at: int
	var notice_by: Vector3i
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Treaty:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Treaty.new()
		made.plain = fields
		made.name = EntenteBase._text(fields.get("name"))
		made.from = EntenteBase._id(fields.get("from"))
		made.to = EntenteBase._id(fields.get("to"))
		made.signed_at = EntenteBase._whole(fields.get("signed_at"))
		made.ends_at = EntenteBase._whole(fields.get("ends_at"))
		made.notice_by = EntenteBase._id(fields.get("notice_by"))
		return made


## Two factions that fight each other in a war.
class Front:
	var attacker: Vector3i
	var defender: Vector3i
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Front:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Front.new()
		made.plain = fields
		made.attacker = EntenteBase._id(fields.get("attacker"))
		made.defender = EntenteBase._id(fields.get("defender"))
		return made


## A war, with all who take part.
class War:
	var id: int
	var began: int
	var attackers: Array[Vector3i]
	var defenders: Array[Vector3i]
	var fronts: Array[Front]
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> War:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := War.new()
		made.plain = fields
		made.id = EntenteBase._whole(fields.get("id"))
		made.began = EntenteBase._whole(fields.get("began"))
		made.attackers.assign(EntenteBase._list(fields.get("attackers")))
		made.defenders.assign(EntenteBase._list(fields.get("defenders")))
		made.fronts.assign(EntenteBase._list(fields.get("fronts")).map(Front.read))
		return made


## One candidate that a watched faction weighed, whether or not it acted.
class Deliberation:
	var tick: int
	var decider: Vector3i
	var scene: String
	var rule: String
	var candidate: Variant
	var arguments: Array
	var verdict: Verdict
	## The score that it had to exceed; none if any would do.
	var threshold: Variant
	var chosen: bool
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Deliberation:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Deliberation.new()
		made.plain = fields
		made.tick = EntenteBase._whole(fields.get("tick"))
		made.decider = EntenteBase._id(fields.get("decider"))
		made.scene = EntenteBase._text(fields.get("scene"))
		made.rule = EntenteBase._text(fields.get("rule"))
		made.candidate = fields.get("candidate")
		made.arguments.assign(EntenteBase._list(fields.get("arguments")))
		made.verdict = Verdict.read(fields.get("verdict"))
		made.threshold = fields.get("threshold")
		made.chosen = EntenteBase._flag(fields.get("chosen"))
		return made


## How often one step of a rule took effect.
class StepCount:
	var rule: String
	var step: String
	var file: String
	var line: int
	var times: int
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> StepCount:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := StepCount.new()
		made.plain = fields
		made.rule = EntenteBase._text(fields.get("rule"))
		made.step = EntenteBase._text(fields.get("step"))
		made.file = EntenteBase._text(fields.get("file"))
		made.line = EntenteBase._whole(fields.get("line"))
		made.times = EntenteBase._whole(fields.get("times"))
		return made


## A faction as it stands.
class FactionInfo:
	var name: String
	var personality: String
	var controller: Controller
	var dormant: bool
	var key: int
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> FactionInfo:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := FactionInfo.new()
		made.plain = fields
		made.name = EntenteBase._text(fields.get("name"))
		made.personality = EntenteBase._text(fields.get("personality"))
		made.controller = EntenteBase._member(Controller, fields.get("controller")) as Controller
		made.dormant = EntenteBase._flag(fields.get("dormant"))
		made.key = EntenteBase._wide(fields.get("key"))
		return made


## A change that a replay has made.
class Command:
	var name: String
	var args: Dictionary
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Command:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Command.new()
		made.plain = fields
		made.name = EntenteBase._text(fields.get("name"))
		made.args = EntenteBase._named(fields.get("args"))
		return made


## A mistake in a file. Lines and columns count from 1; 0 means unknown.
class Diagnostic:
	var severity: Severity
	var file: String
	var line: int
	var column: int
	var message: String
	var source_line: String
	## All of that, laid out for a console.
	var text: String
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Diagnostic:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Diagnostic.new()
		made.plain = fields
		made.severity = EntenteBase._member(Severity, fields.get("severity")) as Severity
		made.file = EntenteBase._text(fields.get("file"))
		made.line = EntenteBase._whole(fields.get("line"))
		made.column = EntenteBase._whole(fields.get("column"))
		made.message = EntenteBase._text(fields.get("message"))
		made.source_line = EntenteBase._text(fields.get("source_line"))
		made.text = EntenteBase._text(fields.get("text"))
		return made


## A parameter and the name of its type, or a member of an enum.
class Parameter:
	var name: String
	var value: Variant
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Parameter:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Parameter.new()
		made.plain = fields
		made.name = EntenteBase._text(fields.get("name"))
		made.value = fields.get("value")
		return made


## Something that a ruleset names: a fact, a rule, a scene, a report and so on.
class Declaration:
	var kind: String
	var name: String
	## The name of the layer that declared it last.
	var source: String
	var file: String
	var line: int
	var scope: Scope
	var type: String
	## Nothing declares it: a treaty reads it, so the host should supply it.
	var implied: bool
	## The feature that it belongs to, if any.
	var feature: String
	var parameters: Array[Parameter]
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Declaration:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Declaration.new()
		made.plain = fields
		made.kind = EntenteBase._text(fields.get("kind"))
		made.name = EntenteBase._text(fields.get("name"))
		made.source = EntenteBase._text(fields.get("source"))
		made.file = EntenteBase._text(fields.get("file"))
		made.line = EntenteBase._whole(fields.get("line"))
		made.scope = EntenteBase._member(Scope, fields.get("scope")) as Scope
		made.type = EntenteBase._text(fields.get("type"))
		made.implied = EntenteBase._flag(fields.get("implied"))
		made.feature = EntenteBase._text(fields.get("feature"))
		made.parameters.assign(EntenteBase._list(fields.get("parameters")).map(Parameter.read))
		return made


## A treaty that can be signed.
class TreatyType:
	var name: String
	var type: String
	var display_name: String
	var description: String
	## What the other side holds.
	var matching: String
	## -1 is open-ended, 0 acts once, and -N is open-ended with N ticks' notice.
	var duration: int
	var prerequisites: Array[String]
	var bonuses: Array[String]
	var grants: Array[String]
	## Only its two sides know of it, until a scene reveals it.
	var secret: bool
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> TreatyType:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := TreatyType.new()
		made.plain = fields
		made.name = EntenteBase._text(fields.get("name"))
		made.type = EntenteBase._text(fields.get("type"))
		made.display_name = EntenteBase._text(fields.get("display_name"))
		made.description = EntenteBase._text(fields.get("description"))
		made.matching = EntenteBase._text(fields.get("matching"))
		made.duration = EntenteBase._whole(fields.get("duration"))
		made.prerequisites.assign(EntenteBase._list(fields.get("prerequisites")))
		made.bonuses.assign(EntenteBase._list(fields.get("bonuses")))
		made.grants.assign(EntenteBase._list(fields.get("grants")))
		made.secret = EntenteBase._flag(fields.get("secret"))
		return made


## Why a call was refused. It has changed nothing.
class Refusal:
	## A stable key, such as [code]truce[/code] or the name of the step that vetoed.
	var code: String
	## The cause, in English.
	var message: String
	## Every mistake found, when files were read.
	var diagnostics: Array[Diagnostic]
	## For a refusal of diplomacy, what its wording names.
	var args: Dictionary
	## The cause, for a player.
	var text: String
	## All of it, as the protocol has it.
	var plain: Dictionary

	## The record that a [member plain] dictionary stands for, or null.
	static func read(result: Variant) -> Refusal:
		if result == null:
			return null
		var fields: Dictionary = result
		var made := Refusal.new()
		made.plain = fields
		made.code = EntenteBase._text(fields.get("code"))
		made.message = EntenteBase._text(fields.get("message"))
		made.diagnostics.assign(EntenteBase._list(fields.get("diagnostics")).map(Diagnostic.read))
		made.args = EntenteBase._named(fields.get("args"))
		made.text = EntenteBase._text(fields.get("text"))
		return made


## Changes whenever the content of any file of the ruleset does.
func fingerprint() -> String:
	return _text(_ask("fingerprint", {}))


## What looks like a mistake in the ruleset.
func warnings() -> Array[Diagnostic]:
	var all: Array[Diagnostic] = []
	all.assign(_list(_ask("warnings", {})).map(Diagnostic.read))
	return all


## All that the ruleset names.
func declarations() -> Array[Declaration]:
	var all: Array[Declaration] = []
	all.assign(_list(_ask("declarations", {})).map(Declaration.read))
	return all


## The treaties that can be signed under the ruleset.
func treaty_types() -> Array[TreatyType]:
	var all: Array[TreatyType] = []
	all.assign(_list(_ask("treaty_types", {})).map(TreatyType.read))
	return all


## Which of the ruleset's languages serves a code such as [code]de[/code] or [code]de-AT[/code].
func language_for(code: String) -> String:
	return _text(_ask("language", {"code": code}))


## Adds a faction, which the engine runs unless [code]controller[/code] says otherwise.
func add_faction(name: String = "", personality: String = "", controller: Controller = Controller.ENGINE,
		dormant: bool = false, key: int = 0) -> Vector3i:
	return _id(_change("add_faction", {"name": name as Variant if name else null,
			"personality": personality as Variant if personality else null, "controller": _spelling(Controller, controller),
			"dormant": dormant, "key": String.num_uint64(key)}))


## Adds a part of the map.
func add_region(name: String = "", key: int = 0) -> Vector3i:
	return _id(_change("add_region", {"name": name as Variant if name else null, "key": String.num_uint64(key)}))


## Adds a town, a planet or the like.
func add_holding(name: String = "", owner: Vector3i = NOBODY, region: Vector3i = NOBODY, x: float = 0, y: float = 0,
		key: int = 0) -> Vector3i:
	return _id(_change("add_holding", {"name": name as Variant if name else null, "owner": owner, "region": region, "x": x, "y": y,
			"key": String.num_uint64(key)}))


## Adds an army, a ship or the like.
func add_unit(name: String = "", owner: Vector3i = NOBODY, region: Vector3i = NOBODY, x: float = 0, y: float = 0,
		key: int = 0) -> Vector3i:
	return _id(_change("add_unit", {"name": name as Variant if name else null, "owner": owner, "region": region, "x": x, "y": y,
			"key": String.num_uint64(key)}))


## Gives the existing id if the name is taken.
func add_knowledge(name: String, key: int = 0) -> Vector3i:
	return _id(_change("add_knowledge", {"name": name, "key": String.num_uint64(key)}))


## Makes two regions neighbours.
func link(one: Vector3i, other: Vector3i) -> bool:
	return _flag(_change("link", {"one": one, "other": other}))


## Also removes all that refers to the thing.
func remove(thing: Vector3i) -> bool:
	return _flag(_change("remove", {"thing": thing}))


## Hands a faction to the engine, a human or the host's own AI.
func set_controller(faction: Vector3i, controller: Controller) -> bool:
	return _flag(_change("set_controller", {"faction": faction, "controller": _spelling(Controller, controller)}))


## Has a dormant faction take part.
func wake(faction: Vector3i) -> bool:
	return _flag(_change("wake", {"faction": faction}))


## Every trait follows it, also one that the host had set. An empty name gives the default traits.
func set_personality(faction: Vector3i, personality: String) -> bool:
	return _flag(_change("set_personality", {"faction": faction, "personality": personality}))


## Its id and its key stay.
func rename(thing: Vector3i, name: String) -> bool:
	return _flag(_change("rename", {"thing": thing, "name": name}))


## False once it has been removed.
func exists(thing: Vector3i) -> bool:
	return _flag(_ask("exists", {"thing": thing}))


## All of one kind.
func things(kind: Kind) -> Array[Vector3i]:
	var all: Array[Vector3i] = []
	all.assign(_list(_ask("things", {"kind": _spelling(Kind, kind)})))
	return all


## A removed thing keeps its name until the step after its events were drained.
func name_of(thing: Vector3i) -> String:
	return _text(_ask("name", {"thing": thing}))


## The host's own number for the thing, or 0.
func key(thing: Vector3i) -> int:
	return _wide(_ask("key", {"thing": thing}))


## Its name, personality, controller and key, and whether it is dormant.
func faction(faction: Vector3i) -> FactionInfo:
	return FactionInfo.read(_ask("faction", {"faction": faction}))


## Sets a fact, a setting or a piece of state. The [code]value[/code] must be given, even if it is none.
func set_field(subject: Variant, field: String, value: Variant) -> bool:
	return _flag(_change("set", {"subject": subject, "field": field, "value": value}))


## Sets an [code]uncertain[/code] fact as [code]observer[/code] believes it. With no [code]value[/code], goes back to the truth.
func believe(observer: Vector3i, subject: Variant, field: String, value: Variant) -> bool:
	return _flag(_change("believe", {"observer": observer, "subject": subject, "field": field, "value": value}))


## As [code]viewer[/code] believes it to be.
func get_field(subject: Variant, field: String, viewer: Vector3i = NOBODY) -> Variant:
	return _ask("get", {"subject": subject, "field": field, "viewer": viewer})


## The ruleset's own things of one kind, or of all, with their fields.
func entities(kind: String = "", viewer: Vector3i = NOBODY) -> Array[Entity]:
	var all: Array[Entity] = []
	all.assign(_list(_ask("entities", {"kind": kind as Variant if kind else null, "viewer": viewer})).map(Entity.read))
	return all


## Tells of a deed. [code]contact[/code], with two factions, is built in; the ruleset declares the others.
func report(name: String, arguments: Array = []) -> bool:
	return _flag(_change("report", {"name": name, "arguments": arguments}))


## Starts one of the ruleset's scenes.
func start(scene: String, arguments: Array = []) -> bool:
	return _flag(_change("start", {"scene": scene, "arguments": arguments}))


## Gives [code]holder[/code] an opinion modifier about [code]other[/code], [code]times[/code] as strong as declared.
func remember(holder: Vector3i, other: Vector3i, modifier: String, times: float = 1) -> bool:
	return _flag(_change("remember", {"holder": holder, "other": other, "modifier": modifier, "times": times}))


## Takes that modifier out of the opinion that [code]holder[/code] has of [code]other[/code].
func forget(holder: Vector3i, other: Vector3i, modifier: String) -> bool:
	return _flag(_change("forget", {"holder": holder, "other": other, "modifier": modifier}))


## Makes a die show [code]face[/code] from now on. With no [code]face[/code], frees it.
func pin(die: String, face: Variant) -> bool:
	return _flag(_change("pin", {"die": die, "face": face}))


## Runs any rule or built-in, as its first faction argument sees the world; or on what [code]viewer[/code] knows alone.
func evaluate(rule: String, arguments: Array = [], overlay: Dictionary = {}, viewer: Vector3i = NOBODY) -> Verdict:
	return Verdict.read(_ask("evaluate", {"rule": rule, "arguments": arguments, "overlay": overlay, "viewer": viewer}))


## Scores each subject as the rule's last argument, without reasons. A veto gives no number.
func score(rule: String, arguments: Array, subjects: Array, overlay: Dictionary = {}) -> Array:
	return _list(_ask("score", {"rule": rule, "arguments": arguments, "subjects": subjects, "overlay": overlay}))


## Runs all that is due up to that tick. False if the budget ran out first: call it again to go on.
func step(now: int, faction: Vector3i = NOBODY, budget: int = 0) -> bool:
	return _flag(_change("step", {"tick": now, "faction": faction, "budget": String.num_uint64(budget)}))


## The tick of the latest step.
func now() -> int:
	return _whole(_ask("now", {}))


## The event without what [code]viewer[/code] may not know, or none if it would not hear of it.
func as_seen_by(event: Event, viewer: Vector3i) -> Event:
	return Event.read(_ask("as_seen_by", {"event": event.plain, "viewer": viewer}))


## The questions that wait for an answer.
func prompts(viewer: Vector3i = NOBODY) -> Array[Prompt]:
	var all: Array[Prompt] = []
	all.assign(_list(_ask("prompts", {"viewer": viewer})).map(Prompt.read))
	return all


## Picks the option that has this [code]choice[/code].
func answer(issuer: Vector3i, prompt: int, choice: Variant) -> bool:
	return _flag(_change("answer", {"issuer": issuer, "prompt": prompt, "choice": choice}))


## What waits for the host to confirm or reject it.
func orders(viewer: Vector3i = NOBODY) -> Array[Order]:
	var all: Array[Order] = []
	all.assign(_list(_ask("orders", {"viewer": viewer})).map(Order.read))
	return all


## Moves the world's own copy. Carry the order out if this succeeds.
func confirm(order: int) -> bool:
	return _flag(_change("confirm", {"order": order}))


## Drops the order, and frees what it had reserved.
func reject(order: int) -> bool:
	return _flag(_change("reject", {"order": order}))


## What [code]issuer[/code] could do toward [code]other[/code]; or, with no [code]other[/code], all that it could do.
func actions(issuer: Vector3i, other: Vector3i = NOBODY) -> Array[Action]:
	var all: Array[Action] = []
	all.assign(_list(_ask("actions", {"issuer": issuer, "other": other})).map(Action.read))
	return all


## Does one of [code]actions[/code]: give its name, its [code]other[/code], and its [code]args[/code] with what it [code]needs[/code] added.
func act(issuer: Vector3i, name: String, other: Vector3i = NOBODY, args: Dictionary = {}) -> bool:
	return _flag(_change("act", {"issuer": issuer, "name": name, "other": other, "args": args}))


## What [code]giver[/code] could put in a deal with [code]taker[/code].
func offerable(giver: Vector3i, taker: Vector3i, viewer: Vector3i = NOBODY) -> Array[Ware]:
	var all: Array[Ware] = []
	all.assign(_list(_ask("offerable", {"giver": giver, "taker": taker, "viewer": viewer})).map(Ware.read))
	return all


## Puts a deal to [code]other[/code].
func propose(issuer: Vector3i, other: Vector3i, deal: Array) -> bool:
	return _flag(_change("propose", {"issuer": issuer, "other": other, "deal": deal}))


## Refused where a truce or a treaty's notice binds [code]issuer[/code].
func declare_war(issuer: Vector3i, target: Vector3i) -> bool:
	return _flag(_change("declare_war", {"issuer": issuer, "target": target}))


## Ends a treaty, or gives notice if it needs that.
func cancel_treaty(issuer: Vector3i, other: Vector3i, treaty: String) -> bool:
	return _flag(_change("cancel_treaty", {"issuer": issuer, "other": other, "treaty": treaty}))


## A unit of [code]mover[/code] is about to enter the territory of [code]owner[/code]. This may declare war.
func enter(mover: Vector3i, owner: Vector3i) -> bool:
	return _flag(_change("enter", {"mover": mover, "owner": owner}))


## Starts a war by the host's will, which is never refused for a reason of diplomacy.
func impose_war(attacker: Vector3i, target: Vector3i) -> bool:
	return _flag(_change("impose_war", {"from": attacker, "to": target}))


## Makes peace by the host's will.
func impose_peace(one: Vector3i, other: Vector3i) -> bool:
	return _flag(_change("impose_peace", {"from": one, "to": other}))


## Signs a treaty by the host's will.
func impose_treaty(from: Vector3i, to: Vector3i, treaty: String) -> bool:
	return _flag(_change("impose_treaty", {"from": from, "to": to, "treaty": treaty}))


## Ends a treaty at once, and it is nobody's doing.
func dissolve_treaty(from: Vector3i, to: Vector3i, treaty: String) -> bool:
	return _flag(_change("dissolve_treaty", {"from": from, "to": to, "treaty": treaty}))


## Makes a team by the host's will, or parts one if [code]together[/code] is false.
func impose_team(one: Vector3i, other: Vector3i, together: bool = true) -> bool:
	return _flag(_change("impose_team", {"from": one, "to": other, "together": together}))


## Holds the pair on one step of the ladder. With no [code]relation[/code], unlocks it.
func lock_relation(one: Vector3i, other: Vector3i, relation: String) -> bool:
	return _flag(_change("lock_relation", {"from": one, "to": other, "relation": relation as Variant if relation else null}))


## Whether the two have had contact.
func has_met(one: Vector3i, other: Vector3i) -> bool:
	return _flag(_ask("has_met", {"one": one, "other": other}))


## Whether the two fight each other.
func at_war(one: Vector3i, other: Vector3i) -> bool:
	return _flag(_ask("at_war", {"one": one, "other": other}))


## What [code]holder[/code] thinks of [code]other[/code], and why.
func opinion(holder: Vector3i, other: Vector3i, viewer: Vector3i = NOBODY) -> Verdict:
	return Verdict.read(_ask("opinion", {"holder": holder, "other": other, "viewer": viewer}))


## The step of the ladder on which [code]holder[/code] stands toward [code]other[/code].
func relation(holder: Vector3i, other: Vector3i) -> String:
	return _text(_ask("relation", {"holder": holder, "other": other}))


## Whether a treaty has [code]granter[/code] give a permission, such as [code]passage[/code], to [code]grantee[/code].
func permits(granter: Vector3i, grantee: Vector3i, permission: String) -> bool:
	return _flag(_ask("permits", {"granter": granter, "grantee": grantee, "permission": permission}))


## A bonus over all of a faction's treaties.
func bonus(faction: Vector3i, name: String) -> float:
	return _number(_ask("bonus", {"faction": faction, "name": name}))


## Every [code]Calculate[/code] step of a treaty, with [code]from[/code] as [code]Player_1[/code], whether or not it is signed.
func treaty_values(from: Vector3i, to: Vector3i, treaty: String) -> Dictionary:
	return _named(_ask("treaty_values", {"from": from, "to": to, "treaty": treaty}))


## The treaties in force.
func treaties(viewer: Vector3i = NOBODY) -> Array[Treaty]:
	var all: Array[Treaty] = []
	all.assign(_list(_ask("treaties", {"viewer": viewer})).map(Treaty.read))
	return all


## The wars that are being fought.
func wars(viewer: Vector3i = NOBODY) -> Array[War]:
	var all: Array[War] = []
	all.assign(_list(_ask("wars", {"viewer": viewer})).map(War.read))
	return all


## Whether a unit of [code]mover[/code] may enter the territory of [code]owner[/code] now.
func may_enter(mover: Vector3i, owner: Vector3i) -> bool:
	return _is_legal("may_enter", {"mover": mover, "owner": owner})


## Whether [code]attacker[/code] may strike [code]target[/code] now.
func may_attack(attacker: Vector3i, target: Vector3i) -> bool:
	return _is_legal("may_attack", {"attacker": attacker, "target": target})


## Whether the deal could be signed now.
func may_sign(deal: Array) -> bool:
	return _is_legal("may_sign", {"deal": deal})


## The war that a declaration would start, with all who would join it automatically.
func preview_war(attacker: Vector3i, target: Vector3i, viewer: Vector3i = NOBODY) -> War:
	return War.read(_ask("preview_war", {"attacker": attacker, "target": target, "viewer": viewer}))


## Whether [code]judge[/code] would take the deal, and why. A viewer gets the true answer, with reasons that it may know.
func would_accept(judge: Vector3i, proposer: Vector3i, deal: Array, viewer: Vector3i = NOBODY) -> Appraisal:
	return Appraisal.read(_ask("would_accept", {"judge": judge, "proposer": proposer, "deal": deal, "viewer": viewer}))


## The deal, changed so that [code]judge[/code] accepts it.
func what_would_work(judge: Vector3i, proposer: Vector3i, deal: Array) -> Array:
	return _list(_ask("what_would_work", {"judge": judge, "proposer": proposer, "deal": deal}))


## The whole world, as versioned JSON.
func save() -> String:
	return _text(_ask("save", {}))


## Replaces the world. Gives a warning for each thing that no longer fits the ruleset.
func load_save(save: String) -> Array[Diagnostic]:
	var all: Array[Diagnostic] = []
	all.assign(_list(_change("load", {"save": save})).map(Diagnostic.read))
	return all


## Records every change from now on, with a hash to check against every so many ticks.
func start_recording(hash_every: int = 1) -> bool:
	return _flag(_change("start_recording", {"hash_every": hash_every}))


## Ends the recording with a last hash. Ask for [code]recording[/code] once more afterwards.
func stop_recording() -> bool:
	return _flag(_change("stop_recording", {}))


## Hands over the lines recorded so far, and forgets them.
func recording() -> String:
	return _text(_change("recording", {}))


## Keeps every candidate that [code]faction[/code] weighs from now on. With no [code]faction[/code], stops.
func watch(faction: Vector3i) -> bool:
	return _flag(_ask("watch", {"faction": faction}))


## The same for every faction, but only for the candidates that these rules score. An empty list stops.
func watch_rules(rules: Array) -> bool:
	return _flag(_ask("watch_rules", {"rules": rules}))


## Hands over what watching has kept, and forgets it.
func deliberations() -> Array[Deliberation]:
	var all: Array[Deliberation] = []
	all.assign(_list(_ask("deliberations", {})).map(Deliberation.read))
	return all


## Counts how often each step of each rule takes effect, until the next load. Rules then run slower.
func count_steps() -> bool:
	return _flag(_ask("count_steps", {}))


## Every named step of every rule; empty before [code]count_steps[/code].
func step_counts() -> Array[StepCount]:
	var all: Array[StepCount] = []
	all.assign(_list(_ask("step_counts", {})).map(StepCount.read))
	return all


## Describes each of the engine's invariants that fails. Empty in a sound world.
func audit() -> Array[String]:
	var all: Array[String] = []
	all.assign(_list(_ask("audit", {})))
	return all


## Equal on every platform for the same ruleset, seed and commands.
func state_hash() -> String:
	return _text(_ask("hash", {}))


static func _text(result: Variant) -> String:
	return "" if result == null else result


static func _id(result: Variant) -> Vector3i:
	return NOBODY if result == null else result


static func _named(result: Variant) -> Dictionary:
	return {} if result == null else result


static func _list(result: Variant) -> Array:
	return [] if result == null else result


static func _flag(result: Variant) -> bool:
	return false if result == null else result


static func _number(result: Variant) -> float:
	return 0.0 if result == null else result


static func _whole(result: Variant) -> int:
	return int(_number(result))


# From 2^63 up, this wraps round to a negative number with the same bits.
static func _wide(result: Variant) -> int:
	var bits := 0
	for digit in _text(result):
		bits = bits * 10 + digit.to_int()
	return bits


static func _member(members: Dictionary, result: Variant) -> int:
	return members.get(_text(result).to_upper(), 0)


static func _spelling(members: Dictionary, member: int) -> String:
	return str(members.find_key(member)).to_lower()


func _ask(_query: String, _arguments: Dictionary) -> Variant:
	return null


func _is_legal(_query: String, _arguments: Dictionary) -> bool:
	return false


# Gives true for a change that has no result of its own.
func _change(_command: String, _arguments: Dictionary) -> Variant:
	return null
