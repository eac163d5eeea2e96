extends "harness.gd"
# The node's signals, values and files, under the rules of the bindings' tour.

var entente: Entente
var rome: Vector3i
var gaul: Vector3i


func run() -> void:
	entente = new_entente(["res://isles"])
	entente.auto_confirm = false
	entente.set("settings/toll", 40)
	rome = entente.add_faction("Rome", "", Entente.Controller.ENGINE, false, -1)
	gaul = entente.add_faction("Gaul ☼😀", "", Entente.Controller.HUMAN)
	values()
	signals()
	files()
	print("done")


func values() -> void:
	check(entente.get_field(null, "toll"), 40.0)
	check(entente.key(rome), -1)
	check(entente.find_by_key(Entente.Kind.FACTION, -1), rome)
	check(entente.find(Entente.Kind.FACTION, "Gaul ☼😀"), gaul)
	check(entente.find(Entente.Kind.FACTION, "Troy"), Entente.NOBODY)
	check(entente.faction(gaul).controller, Entente.Controller.HUMAN)
	check(entente.things(Entente.Kind.FACTION), [rome, gaul])
	for number: float in [0.1 + 0.2, 1 / 3.0, sqrt(2.0) * 1e-30, PI * 1e15]:
		entente.set_field(rome, "military", number)
		check(entente.get_field(rome, "military"), number)
	check(entente.set_column("border", [[rome, gaul], [gaul, rome]], [2, 9]))
	check(entente.get_field([gaul, rome], "border"), 9.0)
	var stronger := {"changes": [{"subject": gaul, "field": "military", "value": 500}]}
	check(entente.evaluate("threat", [rome, gaul], stronger).value > entente.evaluate("threat", [rome, gaul]).value)
	check(entente.may_attack(rome, gaul), false)
	check(entente.refusal.text.is_empty(), false)
	check(entente.now(), 0)
	check(entente.refusal, null)


# A handler acts at once, and what that causes is announced afterwards, in order.
func signals() -> void:
	var sailing := entente.add_knowledge("sailing")
	entente.set_field([gaul, sailing], "knows", true)
	entente.report("contact", [rome, gaul])
	var numbers: Array[int] = []
	var taught := []
	entente.happened.connect(func(event: Entente.Event) -> void: numbers.append(event.number))
	entente.prompted.connect(func(prompt: Entente.Prompt) -> void:
		check(entente.answer(gaul, prompt.id, prompt.options[1].choice)))
	entente.ordered.connect(func(order: Entente.Order) -> void:
		taught.append(order.args.deal[0].args.knowledge)
		check(entente.confirm(order.id)))
	check(entente.start("levy", [rome, gaul]))
	check(taught, [sailing])
	check(entente.get_field([rome, sailing], "knows"))
	check(numbers, range(numbers[0], numbers[0] + numbers.size()))


func files() -> void:
	DirAccess.make_dir_recursive_absolute("user://mods/cheap")
	FileAccess.open("user://mods/cheap/tolls.rules", FileAccess.WRITE).store_string("rule discount = 7")
	entente.rules = ["res://isles", "user://mods/cheap/"]
	check(entente.reload().size(), 0)
	check(entente.evaluate("discount").value, 7.0)
	check(entente.name_of(rome), "Rome")
