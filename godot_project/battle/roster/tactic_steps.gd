class_name TacticSteps
extends Presenter
## Offers a person Switch, Flee and Befriend in place of the roll, with the odds of each.

const TITLES: Dictionary[StringName, String] = {
	&"switch": "Switch", &"flee": "Flee", &"befriend": "Befriend"
}
## From a corner of a tactic's button to the tip of a hint's arrow.
const ARROW_INSET := Vector2(28.0, 8.0)

## What the person could try, as [method BattleManager.get_tactics] has it.
var _tactics: Array[Dictionary] = []
## Those that the menu lists; empty while it is closed.
var _listed: Array[Dictionary] = []
## The one that a hint has advised, if any.
var _advised := {}


func _input(event: InputEvent) -> void:
	if _listed.is_empty():
		return
	var menu := hud.rosters.menu
	var click := event as InputEventMouseButton
	var focused := get_viewport().gui_get_focus_owner()
	if event.is_action_pressed(&"ui_cancel") or (click and _dismisses(click)):
		# Ahead of the pause button, which shares the key, and of the die behind the menu.
		get_viewport().set_input_as_handled()
		MusicManager.play_sound(&"ui_back")
		_cancel()
	elif HumanSteps.NAVIGATION.any(event.is_action_pressed):
		if focused == null or not focused.has_focus(true):
			get_viewport().set_input_as_handled()
			get_viewport().gui_release_focus()
			menu.take_focus(false)


func rebuild(view: Dictionary) -> void:
	super(view)
	_offer()


## Puts the focus, and an arrow, on the button that leads to [param tactic], and later marks it in
## that button's menu.
func suggest(tactic: Dictionary) -> void:
	_close()
	_advised = tactic
	var button := hud.rosters.buttons[tactic.kind]
	# The Roll button is above the near end of the last one.
	var inset := button.size.x - ARROW_INSET.x if tactic.kind == &"befriend" else ARROW_INSET.x
	hud.beacon.follow(
		func() -> Vector2: return button.global_position + Vector2(inset, ARROW_INSET.y)
	)
	button.grab_focus()


func _listen() -> void:
	battle.steps.step_changed.connect(_offer)
	# A script's effect may change the odds while they are on show.
	manager.power_event.connect(_offer.unbind(1))
	manager.party_event.connect(_offer.unbind(1))
	for kind in hud.rosters.buttons:
		var button := hud.rosters.buttons[kind]
		button.pressed.connect(_on_button_pressed.bind(kind))
		button.focus_neighbor_top = button.get_path_to(hud.prompt.roll_button)
	hud.rosters.menu.chosen.connect(func(index: int) -> void: _try(_listed[index]))
	hud.rosters.menu.cancelled.connect(_cancel)
	get_viewport().gui_focus_changed.connect(_on_focus_changed)


func _offer() -> void:
	_close()
	_tactics = []
	_advised = {}
	if battle.steps.step == &"roll":
		_tactics.assign(manager.get_tactics(battle.viewer))
	hud.show_tactics(not _tactics.is_empty())
	if not _tactics.is_empty():
		for kind in TITLES:
			hud.rosters.buttons[kind].show_offer(_summary(kind))


func _summary(kind: StringName) -> Dictionary:
	var open := _of_kind(kind).filter(_is_open)
	var detail := _objection(kind)
	if open and kind == &"switch":
		detail = tr("In reserve: {count}").format({count = open.size()})
	elif open:
		var odds := open.map(func(tactic: Dictionary) -> int: return tactic.percent)
		detail = battle.roster_news.chance(odds.max())
		if odds.min() != odds.max():
			detail = tr("{low}% to {high}%").format({low = odds.min(), high = odds.max()})
	return {
		icon = RosterNews.ICONS[kind],
		title = tr(TITLES[kind]),
		detail = detail,
		is_open = not open.is_empty(),
	}


## What to say if no tactic of that [param kind] is open.
func _objection(kind: StringName) -> String:
	if kind == &"switch":
		var is_resting := _of_kind(kind).any(
			func(tactic: Dictionary) -> bool: return tactic.reason.get("code") == &"just_switched"
		)
		return tr("Just switched") if is_resting else tr("No beast in reserve")
	# No charm is listed unless it is carried, so an empty bag may not be the first obstacle.
	var barred := (_of_kind(kind) + _of_kind(&"flee")).filter(
		func(tactic: Dictionary) -> bool: return not _is_open(tactic)
	)
	return battle.roster_news.reason(barred[0]) if barred else tr("No charms")


func _on_button_pressed(kind: StringName) -> void:
	var tactics := _of_kind(kind)
	if kind == &"flee":
		_try(tactics[0])
		return
	_listed = tactics
	var offers: Array[Dictionary] = []
	offers.assign(tactics.map(_beast_offer if kind == &"switch" else _charm_offer))
	hud.advice.hide()
	hud.beacon.hide()
	var question := tr("Which beast?") if kind == &"switch" else tr("Which charm?")
	var advised := tactics.find(_advised)
	hud.rosters.menu.open(question, offers, advised)
	hud.rosters.menu.take_focus(LastInput.is_mouse() and advised == -1)


func _beast_offer(tactic: Dictionary) -> Dictionary:
	var beast: Dictionary = battle.view().players[tactic.seat].roster[tactic.beast]
	var news := battle.roster_news
	return {
		icon = Beast.portrait(beast.species, beast.skin),
		title = news.beast_name(beast),
		detail = news.beast_traits(beast) if _is_open(tactic) else news.reason(tactic),
		is_open = _is_open(tactic),
		beast = beast,
	}


func _charm_offer(tactic: Dictionary) -> Dictionary:
	var charm := battle.terms.note(&"item", tactic.charm)
	return {
		icon = charm.icon,
		title = "%s ×%d" % [charm.name, tactic.count],
		detail = about(tactic.target, tr("Offer it to {name}")),
		is_open = _is_open(tactic),
		percent = tactic.percent,
	}


func _try(tactic: Dictionary) -> void:
	var action := manager.flee
	if tactic.kind == &"switch":
		action = manager.switch_beast.bind(tactic.beast)
	elif tactic.kind == &"befriend":
		action = manager.befriend.bind(tactic.charm, tactic.target)
	battle.steps.answer(action, hud.rosters.buttons[tactic.kind].get_global_rect().get_center())


func _cancel() -> void:
	var opener := hud.rosters.buttons[_listed[0].kind]
	_close()
	opener.grab_focus(LastInput.is_mouse())


func _close() -> void:
	_listed = []
	hud.rosters.menu.hide()


## A right click, or a left one that is neither on the menu nor on the tactics above it.
func _dismisses(click: InputEventMouseButton) -> bool:
	var area := hud.rosters.menu.get_global_rect()
	var is_inside := (
		area.has_point(click.position)
		or hud.rosters.bar.get_global_rect().has_point(click.position)
	)
	var is_astray := click.button_index == MOUSE_BUTTON_LEFT and not is_inside
	return click.pressed and (is_astray or click.button_index == MOUSE_BUTTON_RIGHT)


func _on_focus_changed(control: Control) -> void:
	if hud.is_ancestor_of(control) and not hud.rosters.menu.is_ancestor_of(control):
		_close()


func _of_kind(kind: StringName) -> Array[Dictionary]:
	return _tactics.filter(func(tactic: Dictionary) -> bool: return tactic.kind == kind)


func _is_open(tactic: Dictionary) -> bool:
	return tactic.reason.is_empty()
