class_name PowerTips
extends Presenter
## Explains the button, the player's panel or the arena that has the mouse or the focus.

var _pointed: Control


func rebuild(view: Dictionary) -> void:
	super(view)
	for panel in hud.players.panels:
		_watch(panel)
	_point_at(null)
	_on_step_changed()


func _listen() -> void:
	_watch(hud.arena)
	_watch(hud.tray.ability.button)
	hud.tray.button_added.connect(_watch)
	battle.steps.step_changed.connect(_on_step_changed)
	hud.stage_changed.connect(_refresh.unbind(1), CONNECT_DEFERRED)
	manager.turn_started.connect(_refresh.unbind(1))


func _watch(control: Control) -> void:
	if not control.mouse_entered.is_connected(_point_at):
		control.mouse_entered.connect(_point_at.bind(control))
		control.mouse_exited.connect(_leave.bind(control))
		control.focus_entered.connect(_on_focus_entered.bind(control))
		control.focus_exited.connect(_leave.bind(control))


## The focus may wander over them only before the roll, which is when they bear on a choice.
func _on_step_changed() -> void:
	var is_open := battle.has_powers and battle.steps.step == &"roll"
	for control: Control in [hud.arena] + hud.players.panels:
		control.focus_mode = Control.FOCUS_ALL if is_open else Control.FOCUS_NONE
	if battle.steps.step == &"":
		_point_at(null)


func _on_focus_entered(control: Control) -> void:
	if control.has_focus(true):
		_point_at(control)


func _leave(control: Control) -> void:
	if _pointed == control:
		_point_at(null)


func _point_at(control: Control) -> void:
	_pointed = control
	_refresh()


func _refresh() -> void:
	hud.power_tip.hide()
	if not is_instance_valid(_pointed) or not battle.has_powers:
		return
	var view := battle.view()
	var terms := battle.terms
	var anchor := _pointed
	if _pointed == hud.arena:
		hud.power_tip.show_notes(terms.held_notes(view.arena))
	elif _pointed is PlayerPanel:
		var state: Dictionary = view.players[hud.players.panels.find(_pointed)]
		var notes := terms.beast_notes(state)
		notes.append(terms.focus_note(state))
		hud.power_tip.show_notes(notes)
	elif _pointed as Button in hud.tray.usables:
		var usable := hud.tray.usables[_pointed as Button]
		var note := terms.usable_note(usable, view.players[usable.seat])
		hud.power_tip.show_notes([note], PowerReasons.new().explain(usable.reason, terms))
		anchor = hud.tray
	hud.power_tip.float_beside(anchor)
