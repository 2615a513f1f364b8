class_name UseSteps
extends Presenter
## Takes a person from pressing an ability or an item to using it: a target, then a confirmation.

var _pending := {}
## The seat or the rock that accepting would choose.
var _aim := -1
## The use that the last hint advised.
var _advised := {}
var _mouse := Vector2.ZERO


func _input(event: InputEvent) -> void:
	var mouse := event as InputEventMouse
	if mouse:
		_mouse = mouse.position
	if _pending.is_empty():
		return
	var click := event as InputEventMouseButton
	var is_right_click := click and click.pressed and click.button_index == MOUSE_BUTTON_RIGHT
	if is_right_click or event.is_action_pressed(&"ui_cancel"):
		# Ahead of the pause button, which shares the key.
		get_viewport().set_input_as_handled()
		_cancel()


func _unhandled_input(event: InputEvent) -> void:
	if battle.steps.step != &"roll" or not hud.tray.visible:
		return
	if event.is_action_pressed(&"battle_ability") and hud.tray.button_for(&""):
		hud.tray.ability.button.grab_focus()
		if not hud.tray.ability.button.disabled:
			_begin(&"")
	elif event.is_action_pressed(&"battle_items"):
		_focus_next_item()
	elif event.is_action_pressed(&"ui_cancel"):
		battle.steps.take_focus()


func rebuild(view: Dictionary) -> void:
	super(view)
	_advised = {}
	for panel in hud.players.panels:
		if not panel.clicked.is_connected(_on_panel_clicked):
			panel.clicked.connect(_on_panel_clicked.bind(panel))


## Points an arrow and the focus at the button of [param use], and later aims at its target.
func suggest(use: Dictionary) -> void:
	_advised = use
	var button := hud.tray.button_for(use.item)
	hud.beacon.follow(
		func() -> Vector2: return button.global_position + Vector2(button.size.x / 2.0, 4.0)
	)
	button.grab_focus()


func _listen() -> void:
	battle.steps.step_changed.connect(_on_step_changed)
	manager.dice_rolled.connect(_advised_no_more.unbind(2))
	hud.stage_changed.connect(_show_aim.unbind(1), CONNECT_DEFERRED)
	hud.tray.pressed.connect(_begin)
	hud.prompt.aim_bar.stepped.connect(_on_stepped)
	hud.prompt.aim_bar.accept_button.pressed.connect(_on_accept_pressed)
	hud.prompt.aim_bar.cancel_button.pressed.connect(_cancel)
	world.rock_clicked.connect(_on_rock_clicked)
	world.rock_hovered.connect(_on_rock_hovered)


func _advised_no_more() -> void:
	_advised = {}


func _focus_next_item() -> void:
	var stops: Array[Node] = hud.tray.items.get_children()
	stops.append(hud.prompt.roll_button)
	var place := stops.find(get_viewport().gui_get_focus_owner())
	(stops[(place + 1) % stops.size()] as Control).grab_focus()


func _begin(item: StringName) -> void:
	battle.steps.answer(manager.begin_use.bind(item), _mouse)


func _cancel() -> void:
	battle.steps.answer(manager.cancel_use, _mouse)


func _on_step_changed() -> void:
	if not _pending.is_empty():
		_pending = {}
		hud.callout.hide()
		hud.tip.hide()
		hud.players.show_target(-1)
	if not battle.steps.is_using():
		return
	_pending = manager.get_pending_use()
	_aim = _pending.target
	var note := battle.terms.note(_pending.usable, _pending.id)
	hud.callout.show_notes([note])
	if _pending.step == &"confirm":
		hud.prompt.ask(tr("Use {thing}?").format({thing = note.name}))
		world.highlight_rocks(PackedInt32Array([] if _aim == -1 else [_rock_of(_aim)]))
	else:
		hud.prompt.ask(tr("Pick a rock") if _aims_at_rocks() else tr("Pick a target"))
		world.highlight_rocks(PackedInt32Array(Array(_pending.targets).map(_rock_of)))
		var is_advised: bool = _advised.get("id") == _pending.id
		_aim = _advised.target if is_advised and _is_valid(_advised.target) else _pending.targets[0]
	# After the previews have put their own marks away.
	_show_aim.call_deferred()
	_offer_buttons()


func _offer_buttons() -> void:
	if _pending.step == &"confirm":
		hud.prompt.offer_aim(tr("Confirm"), false)
	else:
		hud.prompt.offer_aim(battle.news.target_name(_pending, _aim), _pending.targets.size() > 1)


func _show_aim() -> void:
	if _pending.is_empty() or _aim == -1:
		return
	world.focus_rock(_rock_of(_aim))
	var point := world.rock_screen_position(_rock_of(_aim))
	if _aims_at_rocks():
		battle.steps.point_at_rock(_aim)
	else:
		point.x = world.piece_screen_position(_aim).x
		hud.players.show_target(_aim)
	hud.tip.show_above(point + Previews.BELOW_ROCK, battle.news.target_name(_pending, _aim))


func _aim_at(target: int) -> void:
	if _pending.step != &"confirm" and _is_valid(target):
		_aim = target
		_offer_buttons()
		_show_aim()


func _on_stepped(direction: int) -> void:
	var targets := Array(_pending.targets)
	_aim_at(targets[posmod(targets.find(_aim) + direction, targets.size())])


func _on_accept_pressed() -> void:
	_choose(_aim)


## Choosing the same target again confirms it.
func _choose(target: int) -> void:
	if _pending.step == &"confirm" and target == _pending.target:
		battle.steps.answer(manager.confirm_use, _mouse)
	else:
		battle.steps.answer(manager.choose_target.bind(target), _mouse)


func _on_rock_hovered(rock: int) -> void:
	if not _pending.is_empty():
		_aim_at(_target_on(rock))


func _on_rock_clicked(rock: int) -> void:
	if not _pending.is_empty() and _pending.request != &"instant":
		_choose(_target_on(rock))


func _on_panel_clicked(panel: PlayerPanel) -> void:
	if _pending.get("request") == &"target":
		_choose(hud.players.panels.find(panel))


## Of several targets on one rock, the nearest to the mouse; -1 if there is none.
func _target_on(rock: int) -> int:
	var there := Array(_pending.targets).filter(
		func(target: int) -> bool: return _rock_of(target) == rock
	)
	there.sort_custom(func(a: int, b: int) -> bool: return _reach(a) < _reach(b))
	return -1 if there.is_empty() else there[0]


func _reach(seat: int) -> float:
	return world.piece_screen_position(seat).distance_to(_mouse)


func _is_valid(target: int) -> bool:
	return target in _pending.targets


func _aims_at_rocks() -> bool:
	return _pending.request == &"rock"


func _rock_of(target: int) -> int:
	return target if _aims_at_rocks() else battle.view().players[target].rock
