extends "harness.gd"
# The screen under rules that it has never heard of, by mouse, keyboard and gamepad.

var entente: Entente
var screen := EntenteScreen.new()
var rome: Vector3i
var gaul: Vector3i


func run() -> void:
	entente = new_entente(["res://isles"])
	screen.entente = entente
	screen.set_anchors_preset(Control.PRESET_FULL_RECT)
	root.add_child(screen)
	await settle()
	expect_shown("No faction here is yours.")
	rome = entente.add_faction("[b]Rome")
	gaul = entente.add_faction("Gaul", "", Entente.Controller.HUMAN)
	var huns := entente.add_faction("Huns")
	await settle()
	expect_shown("You have met nobody yet.")
	entente.add_unit("Ship", rome)
	entente.set_field(gaul, "gold", 100)
	entente.report("contact", [rome, gaul])
	entente.report("contact", [rome, huns])
	entente.impose_war(huns, rome)
	await settle()
	expect_shown("[b]Rome")
	for tab: EntenteScreen.Tab in EntenteScreen.Tab.values():
		screen.open(rome, tab)
		await settle()
		expect_shown("Huns", false)

	await action_by_mouse()
	await deal_by_gamepad()
	await prompt_by_keyboard()
	screen.open(rome, EntenteScreen.Tab.DEAL)
	entente.remove(rome)
	await settle()
	expect_shown("Rome", false)
	entente.remove(gaul)
	await settle()
	expect_shown("No faction here is yours.")
	print("done")


func action_by_mouse() -> void:
	screen.open(rome)
	await settle()
	await click("Swear to")
	(screen.find_children("*", "HSlider", true, false)[0] as HSlider).value = 12
	await click("Confirm")
	check(entente.entities("vow")[0].fields.due_at, 12.0)
	screen.open(rome)
	await settle()
	check(button_with("Swear to").disabled)


# Presses that way until the focus is on a control with the text.
func steer(way: JoyButton, text: String) -> void:
	for press in 12:
		if str(root.gui_get_focus_owner().get("text")).contains(text):
			return
		await press_pad(way)
	push_error("the gamepad cannot reach '%s' from %s" % [text, root.gui_get_focus_owner().get("text")])


func deal_by_gamepad() -> void:
	await press_pad(JOY_BUTTON_RIGHT_SHOULDER)
	await steer(JOY_BUTTON_DPAD_DOWN, "HARBOURS")
	await press_pad(JOY_BUTTON_A)
	expect_shown("They would refuse.")
	await press_pad(JOY_BUTTON_DPAD_RIGHT)
	await steer(JOY_BUTTON_DPAD_DOWN, "What would make this work?")
	await press_pad(JOY_BUTTON_A)
	expect_shown("They would accept.")

	var slider: HSlider = screen.find_children("*", "HSlider", true, false).back()
	var price := slider.value
	slider.grab_focus()
	await press_key(KEY_LEFT)
	expect_shown("They would refuse.")
	await press_key(KEY_RIGHT)
	await steer(JOY_BUTTON_DPAD_DOWN, "Propose")
	await press_pad(JOY_BUTTON_A)
	check(entente.treaties().size(), 1)
	check(entente.get_field(gaul, "gold"), 100 - price)
	await press_pad(JOY_BUTTON_B)
	check(screen.visible, false)


func prompt_by_keyboard() -> void:
	entente.start("levy", [rome, gaul])
	await settle()
	expect_shown(entente.prompts(gaul)[0].text)
	await press_key(KEY_ENTER)
	check(entente.prompts(gaul).size(), 0)
	await press_key(KEY_ESCAPE)
	check(screen.visible, false)
