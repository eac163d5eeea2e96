class_name EntenteScreen
extends PanelContainer
## A diplomacy screen for a human: rivals, relations, a deal table with the live verdict, audiences and news.
##
## All that it offers comes from the ruleset, so it follows any mod, and it shows only what its player may know.
## It takes its look from the theme. To restyle its labels, give the theme the type variations
## [code]EntenteHeading[/code], [code]EntenteNote[/code], [code]EntenteGood[/code] and [code]EntenteBad[/code].

## The player has closed it, and it is now hidden.
signal closed

enum Tab { RELATIONS, DEAL, AUDIENCE, NEWS }

const _Focus := preload("focus.gd")
const _Page := preload("page.gd")
const _RelationsPage := preload("relations_page.gd")
const _DealPage := preload("deal_page.gd")
const _AudiencePage := preload("audience_page.gd")
const _NewsPage := preload("news_page.gd")
const _MOST_HEARD := 400
const _STICK_PIXELS_A_SECOND := 600

## The world to show.
@export var entente: Entente:
	set(world):
		if entente:
			_listen(false)
		entente = world
		if entente:
			_listen(true)
		_forget()
## Opens on the audience whenever a rival has a question for the player.
@export var opens_for_prompts := true

## Whose screen it is. If you name nobody, it is the first faction that a human runs.
var player := Entente.NOBODY:
	set(faction):
		player = faction
		_forget()

var _seat: EntenteSeat
var _them := Entente.NOBODY
var _heard: Array[Entente.Event] = []
var _is_stale := false
var _focus_was_at := Vector2.ZERO
var _is_focus_on_page := true
var _is_laid_out := false
var _rivals: VBoxContainer
var _title: Label
var _tabs := TabContainer.new()
var _relations := _RelationsPage.new()
var _audience := _AudiencePage.new()


## Shows that tab about that rival, or about the last one shown.
func open(rival: Vector3i = Entente.NOBODY, tab: Tab = Tab.RELATIONS) -> void:
	if rival:
		_them = rival
	if is_inside_tree() and (not visible or tab != _tabs.current_tab):
		get_viewport().gui_release_focus()
		_is_focus_on_page = true
		_focus_was_at = Vector2.ZERO
	show()
	_tabs.current_tab = tab
	_refresh_soon()


## Hides it, as its own button does.
func close() -> void:
	hide()
	closed.emit()


func _init() -> void:
	var margin := _Page.new()
	add_child(margin)
	var row := _Page.add_row(margin)
	_rivals = _Page.add_list(row)
	var main := _Page.add_column(row, 4.5)
	var top := _Page.add_row(main)
	_title = _Page.add_text(top, "")
	_Page.add_button(top, "Close", close)
	_tabs.size_flags_vertical = SIZE_EXPAND_FILL
	main.add_child(_tabs)

	var news := _NewsPage.new()
	news.heard = _heard
	_audience.heard = _heard
	var pages := {"Relations": _relations, "Deal": _DealPage.new(), "Audience": _audience, "News": news}
	for title: String in pages:
		var page: _Page = pages[title]
		page.name = title
		page.acted.connect(open.bind(Entente.NOBODY, Tab.AUDIENCE))
		_tabs.add_child(page)
	_relations.wants_deal.connect(open.bind(Entente.NOBODY, Tab.DEAL))
	_tabs.tab_changed.connect(_on_tab_changed.unbind(1))
	visibility_changed.connect(_refresh_soon)


func _ready() -> void:
	_refresh_soon()


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED or what == NOTIFICATION_TRANSLATION_CHANGED:
		_refresh_soon()


func _process(delta: float) -> void:
	if is_visible_in_tree():
		_keep_focus()
		for pad in Input.get_connected_joypads():
			var tilt := Input.get_joy_axis(pad, JOY_AXIS_RIGHT_Y)
			if absf(tilt) > 0.2:
				_scroll(tilt * _STICK_PIXELS_A_SECOND * delta)


func _input(event: InputEvent) -> void:
	var focused := get_viewport().gui_get_focus_owner()
	if not (focused is BaseButton or focused is Slider) or not is_ancestor_of(focused):
		return
	for action in _Focus.WAYS:
		var way := _Focus.WAYS[action]
		if not event.is_action_pressed(action, true) or (focused is Slider and way.x != 0):
			continue
		# A tilted stick sends event after event, and only the first is a step.
		if event is InputEventJoypadMotion and not Input.is_action_just_pressed(action):
			continue
		var next := _Focus.neighbour([_rivals, _tabs.get_current_tab_control()], focused, way)
		if next:
			next.grab_focus()
			get_viewport().set_input_as_handled()


func _unhandled_input(event: InputEvent) -> void:
	if not is_visible_in_tree() or not event.is_pressed():
		return
	var button := (event as InputEventJoypadButton).button_index if event is InputEventJoypadButton else JOY_BUTTON_INVALID
	var focused := get_viewport().gui_get_focus_owner() as BaseButton
	if event.is_action("ui_cancel") or button == JOY_BUTTON_B:
		close()
	elif button in [JOY_BUTTON_LEFT_SHOULDER, JOY_BUTTON_RIGHT_SHOULDER]:
		_tabs.current_tab = posmod(_tabs.current_tab + (1 if button == JOY_BUTTON_RIGHT_SHOULDER else -1), Tab.size())
	elif event.is_action("ui_page_up") or event.is_action("ui_page_down"):
		_scroll(size.y / 3 * (1 if event.is_action("ui_page_down") else -1))
	elif button == JOY_BUTTON_A and focused and not event.is_action("ui_accept"):
		_accept.call_deferred()  # A new project binds no button to it.
	else:
		return
	get_viewport().set_input_as_handled()


func _accept() -> void:
	for is_down: bool in [true, false]:
		var accept := InputEventAction.new()
		accept.action = &"ui_accept"
		accept.pressed = is_down
		get_viewport().push_input(accept)


func _scroll(pixels: float) -> void:
	for list: ScrollContainer in _tabs.get_current_tab_control().find_children("*", "ScrollContainer", true, false):
		list.scroll_vertical += roundi(pixels)


func _listen(is_wanted: bool) -> void:
	var handlers: Dictionary[Signal, Callable] = {
		entente.happened: _on_happened, entente.prompted: _on_prompted, entente.changed: _refresh_soon,
		entente.replaced: _forget,
	}
	for each in handlers:
		if is_wanted:
			each.connect(handlers[each])
		else:
			each.disconnect(handlers[each])


func _forget() -> void:
	_seat = null
	_heard.clear()
	_refresh_soon()


func _has_seat() -> bool:
	if _seat and not entente.exists(_seat.us):
		_seat = null
	if entente and _seat == null:
		for faction in entente.things(Entente.Kind.FACTION):
			if faction == player if player else entente.faction(faction).controller == Entente.Controller.HUMAN:
				_seat = EntenteSeat.new(entente, faction)
				break
	return _seat != null


func _on_tab_changed() -> void:
	_is_focus_on_page = true
	_focus_was_at = Vector2.ZERO
	_refresh_soon()


func _on_happened(event: Entente.Event) -> void:
	var news := _seat.hear(event) if _has_seat() else null
	if news:
		_heard.append(news)
		if _heard.size() > _MOST_HEARD:
			_heard.pop_front()


func _on_prompted(prompt: Entente.Prompt) -> void:
	if _has_seat() and prompt.to == _seat.us and (opens_for_prompts or visible and prompt.from == _them):
		open(prompt.from, Tab.AUDIENCE)


# A turn sets many facts, and the screen need be built only once for them all.
func _refresh_soon() -> void:
	if not _is_stale:
		_is_stale = true
		_refresh.call_deferred()


func _refresh() -> void:
	_is_stale = false
	if not is_visible_in_tree():
		return
	_Page.clear(_rivals)
	_tabs.visible = _has_seat()
	if _seat == null:
		_title.text = tr("No faction here is yours.")
		return
	var met := _seat.rivals()
	if not _them in met:
		_them = met.front() if met else Entente.NOBODY
	_show_rivals(met)
	_title.text = "%s · %s" % [entente.name_of(_them), _seat.stance_of(_them)] if _them else ""
	var page: _Page = _tabs.get_current_tab_control()
	page.seat = _seat
	page.them = _them
	page.refresh()
	_is_laid_out = false


func _show_rivals(met: Array[Vector3i]) -> void:
	_Page.add_text(_rivals, tr("Rivals"), &"EntenteHeading")
	var waiting := entente.prompts(_seat.us).map(func(prompt: Entente.Prompt) -> Vector3i: return prompt.from)
	for rival in met:
		var state := tr("Awaits an answer") if rival in waiting else _seat.stance_of(rival)
		var tab := Tab.AUDIENCE if rival in waiting else _tabs.current_tab as Tab
		var button := _Page.add_button(_rivals, "%s\n%s" % [entente.name_of(rival), state], open.bind(rival, tab))
		button.toggle_mode = true
		button.set_pressed_no_signal(rival == _them)


# Building a page anew takes the focus with it. It goes to the button nearest to where it was.
func _keep_focus() -> void:
	var focused := get_viewport().gui_get_focus_owner()
	if focused and is_ancestor_of(focused):
		_focus_was_at = focused.global_position
		_is_focus_on_page = not _rivals.is_ancestor_of(focused)
	if focused or not _is_laid_out:
		_is_laid_out = true
		return
	var part := _tabs.get_current_tab_control() if _is_focus_on_page else _rivals as Control
	var nearest := _Focus.nearest([part], _focus_was_at)
	(nearest if nearest else _tabs.get_tab_bar() as Control).grab_focus()
