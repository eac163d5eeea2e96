extends "page.gd"
# What has passed between us and a rival, and the question that waits for our answer.

const MOST_LINES := 12

## What we have heard, oldest first.
var heard: Array[Entente.Event]

var _talk: VBoxContainer
var _question: VBoxContainer


func _ready() -> void:
	var column := add_column(self)
	_talk = add_list(column)
	column.add_child(HSeparator.new())
	_question = add_list(column, 1.3)
	var bar := (_talk.get_parent() as ScrollContainer).get_v_scroll_bar()
	bar.changed.connect(func() -> void: bar.value = bar.max_value)


## The newest that comes from them, or from nobody that we could pick: a scene's question goes before an older offer.
func waiting_prompt() -> Entente.Prompt:
	var others := seat.rivals()
	others.erase(them)
	var ours := seat.entente.prompts(seat.us).filter(func(prompt: Entente.Prompt) -> bool:
		return prompt.to == seat.us and not prompt.from in others)
	return ours.back() if ours else null


func refresh() -> void:
	clear(_talk)
	var between := heard.filter(func(event: Entente.Event) -> bool:
		return event.from in [them, seat.us] and event.to in [them, seat.us, Entente.NOBODY])
	for event: Entente.Event in between.slice(-MOST_LINES):
		add_text(_talk, event.text, &"" if event.tick == seat.entente.now() else &"EntenteNote")
		if event.type == "answered" and event == between.back():
			add_reasons(_talk, event.why, 4)

	clear(_question)
	var prompt := waiting_prompt()
	if prompt == null:
		add_text(_question, tr("Nothing waits for your answer."), &"EntenteNote")
		return
	add_text(_question, prompt.text, &"EntenteHeading")
	for option in prompt.options:
		add_button(_question, option.text, _answer.bind(prompt, option), seat.why_not(option))


func _answer(prompt: Entente.Prompt, option: Entente.Option) -> void:
	if not seat.entente.answer(seat.us, prompt.id, option.choice):
		add_text(_question, EntenteSeat.capitalised(seat.entente.refusal.text), &"EntenteBad")
