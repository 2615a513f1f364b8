class_name Chronicle
extends Presenter
## Writes the log. Other presenters say when a line is due; after a load, a seek or a change of
## language, it retells the match from its save.

const ASLEEP := preload("res://art/icons/pause.svg")
const BLOW := preload("res://art/icons/burst.svg")
## Keeps a jump in a very long match quick.
const RETOLD_ROUNDS := 20

## By seat, as last told.
var _health: Array = []


func rebuild(view: Dictionary) -> void:
	super(view)
	hud.round_log.clear()
	_note_health(view)
	if view.round > 0:
		_retell(view.round)


func tell_round(number: int) -> void:
	hud.round_log.add_heading(words.round_title(number))


func tell_card(seat: int, card: Dictionary) -> void:
	var line := about(seat, tr("{name} plays {card}"), {card = words.card(card)})
	hud.round_log.add_element_line(line, card.element)


func tell_sit_out(seat: int) -> void:
	hud.round_log.add_line(about(seat, tr("{name} sits out")), ASLEEP)


func tell_no_clash() -> void:
	hud.round_log.add_line(tr("No clash this round"), HealthBar.FULL)


## [param told] is from [method Wording.clash].
func tell_clash(told: Dictionary) -> void:
	hud.round_log.add_line(told.outcome, BLOW, Color.WHITE, Palette.PARCHMENT)
	hud.round_log.add_note(told.reason, Palette.ELEMENTS[told.element].lightened(0.3))


func tell_health(seat: int, health: int) -> void:
	var heals: bool = health > _health[seat]
	var sentence := tr("{name} heals to {health}") if heals else tr("{name} drops to {health}")
	_health[seat] = health
	hud.round_log.add_line(about(seat, sentence, {health = health}), HealthBar.FULL)


func tell_out(seat: int) -> void:
	var line := about(seat, tr("{name} is out"))
	hud.round_log.add_line(line, HealthBar.LOST, Color.WHITE, Palette.BERRY.lightened(0.4))


func tell_party(event: Dictionary, source: BattleManager = manager) -> void:
	var told := battle.roster_news.line(event, source.get_view(-1))
	if told:
		hud.round_log.add_line(told.words, told.icon, Color.WHITE, Palette.PARCHMENT)


func _listen() -> void:
	_follow(manager)


## The lines that need not wait for an animation.
func _follow(source: BattleManager) -> void:
	source.round_started.connect(tell_round)
	source.card_played.connect(tell_card.unbind(1))
	source.turn_skipped.connect(tell_sit_out)
	source.player_eliminated.connect(tell_out)
	source.power_event.connect(_tell_power.bind(source))


func _tell_power(event: Dictionary, source: BattleManager) -> void:
	var told := battle.news.line(event, source.get_view(-1))
	if told:
		var color := Palette.SUN.lightened(0.4) if event.kind == &"used" else Palette.MIST
		hud.round_log.add_line(told.words, told.icon, Color.WHITE, color)


func _retell(last_round: int) -> void:
	var past := BattleManager.new()
	past.autostart = false
	add_child(past)
	past.load_replay(manager.save_battle())
	var start := past.get_replay_rounds()[maxi(last_round - RETOLD_ROUNDS, 0)]
	var end := manager.get_replay_position() if manager.is_replaying() else past.get_replay_length()
	past.seek_replay(start)
	_note_health(past.get_view(-1))
	_follow(past)
	past.party_event.connect(tell_party.bind(past))
	if not battle.has_powers:
		past.health_changed.connect(tell_health)
	past.round_resolved.connect(_retell_verdict.bind(past))
	for _action in end - start:
		past.step_replay()
	past.run_until_blocked()
	past.free()


func _retell_verdict(clashes: Array, past: BattleManager) -> void:
	if clashes.is_empty():
		tell_no_clash()
	var view := past.get_view(-1)
	for clash: Dictionary in clashes:
		tell_clash(words.clash(clash, view, battle.players))


func _note_health(view: Dictionary) -> void:
	_health = view.players.map(func(state: Dictionary) -> int: return state.health)
