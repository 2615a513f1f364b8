class_name Chronicle
extends Presenter
## Writes the log. Other presenters say when a line is due; after a load, a seek or a change of
## language, it retells the last rounds from the match's save, and earlier ones as they are wanted.

const ASLEEP := preload("res://art/icons/pause.svg")
const BLOW := preload("res://art/icons/burst.svg")

## By seat, as last told.
var _health: Array = []
var _past: PastMatch


func rebuild(view: Dictionary) -> void:
	super(view)
	hud.round_log.clear()
	_note_health(view)
	if view.round == 0:
		return
	_rewind(view.round)
	_past.catch_up_with(manager)
	while hud.round_log.first_round() > 1 and not hud.round_log.is_full():
		_retell_earlier_round()


func tell_round(number: int) -> void:
	hud.round_log.start_round(number, words.round_title(number))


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


## Tells each change once. Under powers, the blow's own line has told it.
func tell_health(seat: int, health: int) -> void:
	if battle.has_powers or health == _health[seat]:
		return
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
	_past = PastMatch.new()
	add_child(_past)
	_follow(manager)
	_follow(_past)
	_past.party_event.connect(tell_party.bind(_past))
	_past.round_resolved.connect(_retell_verdict)
	hud.round_log.earlier_wanted.connect(_retell_earlier_round)


## The lines that need not wait for an animation.
func _follow(source: BattleManager) -> void:
	source.round_started.connect(tell_round)
	source.card_played.connect(tell_card.unbind(1))
	source.turn_skipped.connect(tell_sit_out)
	source.health_changed.connect(tell_health)
	source.player_eliminated.connect(tell_out)
	source.power_event.connect(_tell_power.bind(source))


func _tell_power(event: Dictionary, source: BattleManager) -> void:
	var told := battle.news.line(event, source)
	if told:
		var color := Palette.SUN.lightened(0.4) if event.kind == &"used" else Palette.MIST
		hud.round_log.add_line(told.words, told.icon, Color.WHITE, color)


func _retell_earlier_round() -> void:
	var next := hud.round_log.first_round()
	var latest_health := _health
	_rewind(next - 1)
	hud.round_log.write_earlier(_past.play_to_round.bind(next))
	_health = latest_health


func _rewind(round_number: int) -> void:
	_past.rewind(battle.save(), round_number)
	_note_health(_past.get_view(-1))


func _retell_verdict(clashes: Array) -> void:
	if clashes.is_empty():
		tell_no_clash()
	var view := _past.get_view(-1)
	for clash: Dictionary in clashes:
		tell_clash(words.clash(clash, view, battle.players))


func _note_health(view: Dictionary) -> void:
	_health = view.players.map(func(state: Dictionary) -> int: return state.health)
