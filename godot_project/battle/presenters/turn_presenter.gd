class_name TurnPresenter
extends Presenter
## Shows the start of each round, and every turn: the roll, the hop and the card.

const SIT_OUT_SECONDS := 0.34
## A person needs time to read why they could not play.
const HUMAN_SIT_OUT_SECONDS := 1.6


func rebuild(view: Dictionary) -> void:
	super(view)
	hud.prompt.announce(tr("Get ready"), tr("The beasts gather"))
	_show_round(view)
	if view.active_seat != -1:
		_show_turn(view.active_seat)


func _listen() -> void:
	manager.battle_restored.connect(_on_battle_restored)
	manager.round_started.connect(_on_round_started)
	manager.turn_started.connect(_on_turn_started)
	manager.dice_rolled.connect(_on_dice_rolled)
	manager.player_moved.connect(_on_player_moved)
	manager.card_played.connect(_on_card_played)
	manager.turn_skipped.connect(_on_turn_skipped)


## A load passes over the state that starts the music.
func _on_battle_restored() -> void:
	if manager.is_replaying() or battle.view().ranking.is_empty():
		MusicManager.play_music(&"battle")


func _on_round_started(_round_number: int) -> void:
	var view := battle.view()
	_show_round(view)
	MusicManager.play_sound(&"round_start")
	play(hud.banner.announce(words.round_title(view.round), _leader_line(view)))


func _on_turn_started(seat: int) -> void:
	battle.put_hand_away()
	_show_turn(seat)


func _on_dice_rolled(_seat: int, value: int) -> void:
	hud.prompt.say(tr("Rolling…"))
	play(world.roll_die(value))


func _on_player_moved(seat: int, rock: int, steps: int) -> void:
	var facts := {count = absi(steps), element = words.element(BattleRules.rock_element(rock))}
	hud.prompt.say(tr("Hops {count} to {element}").format(facts))
	play(world.move_piece(seat, rock, steps))


func _on_card_played(seat: int, card: Dictionary, slot: int) -> void:
	var source := hud.hand.face(slot) if seat == battle.viewer else null
	play(hud.players.panels[seat].receive(card, source, world.piece_screen_position(seat)))
	MusicManager.play_sound(&"card_play")
	hud.prompt.say(tr("Plays {card}").format({card = words.card(card)}))
	if source:
		_draw(slot, battle.view().hand[slot])


func _on_turn_skipped(seat: int) -> void:
	var view := battle.view()
	var element := words.element(BattleRules.rock_element(view.players[seat].rock))
	hud.prompt.say(tr("No {element} card: sits out").format({element = element}))
	hud.players.panels[seat].show_sitting_out()
	MusicManager.play_sound(&"sit_out")
	world.sit_out(seat)
	var is_viewer := seat == battle.viewer
	timeline().tween_interval(HUMAN_SIT_OUT_SECONDS if is_viewer else SIT_OUT_SECONDS)
	if is_viewer:
		_show_swap(view.hand)


func _show_swap(cards: Array) -> void:
	for slot in cards.size():
		var old := hud.hand.face(slot).card
		if old != cards[slot]:
			_draw(slot, cards[slot])
			var facts := {old = words.card(old), new = words.card(cards[slot])}
			var line := tr("You swap {old} for {new}").format(facts)
			hud.tip.show_above(hud.hand.tip_position(slot), line, HUMAN_SIT_OUT_SECONDS)


func _draw(slot: int, card: Dictionary) -> void:
	hud.hand.draw_card(slot, card)
	MusicManager.play_sound(&"card_draw")


func _show_round(view: Dictionary) -> void:
	hud.show_round(words.round_title(maxi(view.round, 1)), view.round, battle.rules.round_limit)
	hud.players.show_view(view)
	if view.round > 0:
		hud.prompt.announce(words.round_title(view.round), _leader_line(view))


func _show_turn(seat: int) -> void:
	var who := tr("Your turn") if seat == battle.lone_human() else about(seat, tr("{name}'s turn"))
	hud.prompt.announce(who, tr("Get ready"), Palette.SEATS[seat])
	hud.players.show_active(seat)
	world.set_active_seat(seat)


func _leader_line(view: Dictionary) -> String:
	if view.leader == battle.lone_human():
		return tr("You lead")
	return about(view.leader, tr("{name} leads"))
