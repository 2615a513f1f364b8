class_name PowerPresenter
extends Presenter
## Shows each thing that a power does, as it happens. [PowerBoard] shows what stays.

const USE_SECONDS := 0.85
const BLOW_SECONDS := 0.5
const CHANGE_SECONDS := 0.45
const HEALING := Color("8dffa8")

## The ability or the item whose consequences are being shown.
var _use := {}


func rebuild(view: Dictionary) -> void:
	super(view)
	_forget_use()


func _listen() -> void:
	manager.power_event.connect(_on_power_event)
	manager.turn_started.connect(_forget_use.unbind(1))
	manager.round_resolved.connect(_forget_use.unbind(1))
	manager.battle_ended.connect(_forget_use.unbind(1))
	manager.input_requested.connect(_on_input_requested)


func _on_input_requested(_seat: int, _step: StringName) -> void:
	if not battle.steps.is_using():
		_forget_use()


func _forget_use() -> void:
	_use = {}
	hud.callout.hide()


func _on_power_event(event: Dictionary) -> void:
	match event.kind:
		&"used":
			_show_use(event)
		&"damaged", &"blocked", &"healed":
			_show_blow(event)
		&"teleported" when not battle.is_already_drawn():
			var is_leap: bool = _use.get("usable") == &"ability"
			play(world.teleport_piece(event.seat, event.to, is_leap))
		&"status_added":
			_show_change(event, &"status")
		&"form_changed":
			_show_change(event, &"form")
		&"weather_changed":
			_show_change(event, &"weather")
		&"terrain_changed":
			_show_change(event, &"terrain")
		&"rerolled":
			play(world.roll_die(event.value))
		&"redrawn" when event.seat == battle.viewer:
			hud.hand.show_cards(battle.view().hand)
			hud.hand.deal()
		&"state_changed" when world.powers.is_landing(event.seat, event.state):
			timeline().tween_interval(CHANGE_SECONDS)


func _show_use(event: Dictionary) -> void:
	_use = event
	var note := battle.terms.note(event.usable, event.id)
	hud.prompt.say(_words(event))
	hud.callout.show_notes([note])
	MusicManager.play_sound(&"clash_earth" if event.id in PowerLook.LOUD else &"clash_air")
	var target: int = event.target if event.request == &"target" else -1
	world.powers.cast(event.seat, event.id, note.icon, target)
	timeline().tween_interval(USE_SECONDS)


func _show_blow(event: Dictionary) -> void:
	var cause := battle.terms.cause_note(event)
	var color := PowerLook.color(cause.id) if cause else Palette.BERRY
	var point := world.piece_screen_position(event.seat)
	match event.kind:
		&"damaged":
			hud.floaters.float_up(point, "-%d" % event.amount, Palette.BERRY.lightened(0.25))
			if event.cause == &"clash":
				hud.verdict.add_damage(event.seat, event.amount)
			else:
				world.powers.hurt(event.seat, event.by, color)
		&"blocked":
			hud.floaters.float_up(point, tr("Blocked"), color.lightened(0.4))
			hud.verdict.show_block(event.seat, cause.get("icon", PowerLook.ICON))
			world.powers.sparkle(event.seat, color)
			MusicManager.play_sound(&"clash_draw")
		&"healed":
			hud.floaters.float_up(point, "+%d" % event.amount, HEALING)
			world.powers.sparkle(event.seat, HEALING)
	_say(event)
	if event.kind == &"blocked":
		timeline().tween_interval(BLOW_SECONDS)


func _show_change(event: Dictionary, kind: StringName) -> void:
	if event[kind] == &"":
		return
	_say(event)
	var color := PowerLook.color(event[kind])
	if event.get("seat", -1) == -1:
		world.powers.sweep(color)
	else:
		world.powers.sparkle(event.seat, color)
	timeline().tween_interval(CHANGE_SECONDS)


func _say(event: Dictionary) -> void:
	if hud.verdict.visible:
		hud.prompt.announce(tr("The verdict"), _words(event))
	# A script may apply an effect while the prompt holds a person's buttons.
	elif battle.steps.step == &"":
		hud.prompt.say(_words(event))


func _words(event: Dictionary) -> String:
	return battle.news.line(event, manager).words
