class_name RosterPresenter
extends Presenter
## Shows beasts falling, switching, fleeing and being befriended. The view already has how each
## attempt ends, so nothing of it reaches the screen or the log before its moment.

const READING_SECONDS := 0.6
const BEAT_SECONDS := 0.3
const JOY_SECONDS := 1.2
## This many panels end above the ring, so their reserves cannot cover a beast.
const HIGH_PANELS := 2
## By check, from the first; any later one repeats the last.
const SUSPENSE: Array[String] = ["{name} sniffs the charm…", "{name} wavers…", "Almost…"]

## Who last befriended a beast.
var _befriender := 0


func rebuild(view: Dictionary) -> void:
	super(view)
	hud.rosters.meter.hide()
	var has_reserves := func(state: Dictionary) -> bool: return state.get("roster", []).size() > 1
	hud.make_room_for_reserves(view.players.size() > HIGH_PANELS and view.players.any(has_reserves))


func _listen() -> void:
	manager.party_event.connect(_on_party_event)


func _on_party_event(event: Dictionary) -> void:
	if battle.is_already_drawn():
		_tell(event)
		return
	var tween := timeline()
	match event.kind:
		&"fell":
			_tell(event)
			world.rosters.fall(tween, event.seat)
		&"switched":
			_show_switch(tween, event)
		&"flee_tried":
			_show_flight(tween, event)
		&"charm_offered":
			_show_charm(tween, event)
		&"charm_checked":
			_show_check(tween, event)
		&"befriended":
			_befriender = event.seat
			_tell(event)
			world.rosters.rejoice(tween, event.target)
			tween.tween_interval(JOY_SECONDS)
			tween.tween_callback(hud.rosters.meter.hide)
		&"left":
			_show_exit(tween, event)
		_:
			tween.tween_interval(0.0)


func _show_switch(tween: Tween, event: Dictionary) -> void:
	var state: Dictionary = battle.view().players[event.seat]
	var next: Dictionary = state.roster[event.to]
	_tell(event)
	if not event.forced:
		hud.players.panels[event.seat].show_sitting_out()
		world.rosters.step_out(tween, event.seat)
	tween.tween_callback(_change_portrait.bind(event.seat, next))
	tween.tween_callback(hud.players.panels[event.seat].show_roster.bind(state, event.to))
	world.rosters.step_in(tween, event.seat, next)
	tween.tween_interval(BEAT_SECONDS)
	tween.tween_callback(battle.steps.offer_again)


func _change_portrait(seat: int, beast: Dictionary) -> void:
	battle.players[seat].species = beast.species
	battle.players[seat].skin = beast.skin


func _show_flight(tween: Tween, event: Dictionary) -> void:
	hud.players.panels[event.seat].show_sitting_out()
	hud.prompt.say(tr("Tries to flee: {percent}%…").format(event))
	world.rosters.crouch(tween, event.seat)
	if not event.escaped:
		world.rosters.stumble(tween, event.seat)
		tween.tween_callback(_tell.bind(event))
		tween.tween_callback(_float.bind(event.seat, tr("No escape!"), Palette.SUN))
		tween.tween_interval(READING_SECONDS)


func _show_charm(tween: Tween, event: Dictionary) -> void:
	var icon: Texture2D = battle.terms.note(&"item", event.charm).icon
	_tell(event)
	hud.players.panels[event.seat].show_sitting_out()
	world.rosters.throw_charm(tween, event.seat, event.target, icon)
	tween.tween_interval(BEAT_SECONDS)
	tween.tween_callback(
		hud.rosters.show_charm.bind(icon, battle.roster_news.chance(event.percent))
	)


func _show_check(tween: Tween, event: Dictionary) -> void:
	hud.rosters.show_checks(event.check - 1, event.of)
	hud.prompt.say(about(event.target, tr(SUSPENSE[mini(event.check, SUSPENSE.size()) - 1])))
	world.rosters.strain(tween, event.target, event.check)
	if event.passed:
		world.rosters.hold(tween, event.target)
		tween.tween_callback(hud.rosters.show_checks.bind(event.check, event.of))
		tween.tween_interval(BEAT_SECONDS)
		return
	tween.tween_callback(_tell.bind(event))
	tween.tween_callback(_float.bind(event.target, tr("Breaks free!"), Palette.SUN))
	world.rosters.break_free(tween, event.target)
	tween.tween_interval(READING_SECONDS)
	tween.tween_callback(hud.rosters.meter.hide)


func _show_exit(tween: Tween, event: Dictionary) -> void:
	var states: Array = battle.view().players
	_tell(event)
	if event.exit == &"befriended":
		world.rosters.join(tween, event.seat, _befriender)
		tween.tween_callback(hud.players.panels[_befriender].show_roster.bind(states[_befriender]))
	else:
		world.rosters.run_off(tween, event.seat)
	tween.tween_callback(world.remove_piece.bind(event.seat))
	tween.tween_callback(hud.players.panels[event.seat].show_state.bind(states[event.seat]))
	tween.tween_callback(battle.put_hand_away)
	tween.tween_interval(BEAT_SECONDS)


func _tell(event: Dictionary) -> void:
	var told := battle.roster_news.line(event, battle.view())
	if told.is_empty():
		return
	battle.chronicle.tell_party(event)
	if hud.verdict.visible:
		hud.prompt.announce(tr("The verdict"), told.words)
	else:
		hud.prompt.say(told.words)


func _float(seat: int, text: String, color: Color) -> void:
	hud.floaters.float_up(world.piece_screen_position(seat), text, color)
