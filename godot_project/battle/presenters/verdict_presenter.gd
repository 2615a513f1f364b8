class_name VerdictPresenter
extends Presenter
## Shows the referee's verdict: each clash, then the damage, then who is out.

## For a round with one clash, and for one with six.
const SLOWEST_CLASH := 1.3
const FASTEST_CLASH := 0.72
const DAMAGE_SECONDS := 1.0
## Under powers, for each blow but the last.
const BLOW_SECONDS := 0.45
const QUIET_SECONDS := 0.9


func _listen() -> void:
	manager.round_resolved.connect(_on_round_resolved)
	manager.health_changed.connect(_on_health_changed)
	manager.player_eliminated.connect(_on_player_eliminated)
	manager.round_started.connect(_on_round_started)


func _on_round_resolved(clashes: Array) -> void:
	hud.players.show_active(-1)
	world.set_active_seat(-1)
	if battle.lone_human() == -1:
		battle.put_hand_away()
	var sequence := timeline()
	if clashes.is_empty():
		hud.prompt.announce(tr("The verdict"), tr("No clash this round"))
		battle.chronicle.tell_no_clash()
		sequence.tween_interval(QUIET_SECONDS)
		return
	_open_stage()
	sequence.tween_interval(VerdictStage.ENTER_SECONDS)
	var seconds := maxf(remap(clashes.size(), 1, 6, SLOWEST_CLASH, FASTEST_CLASH), FASTEST_CLASH)
	var view := battle.view()
	for index in clashes.size():
		var clash := words.clash(clashes[index], view, battle.players)
		sequence.tween_callback(_begin_clash.bind(clash, index + 1, clashes.size()))
		sequence.tween_interval(ClashEffects.IMPACT_SECONDS)
		if not clash.is_draw:
			sequence.tween_callback(hud.verdict.land_blow.bind(clash.winner, clash.loser))
		sequence.tween_interval(seconds - ClashEffects.IMPACT_SECONDS)
	if clashes.any(func(clash: Dictionary) -> bool: return clash.winner != -1):
		var moral := tr("Every lost clash costs a heart")
		if battle.has_powers:
			moral = tr("Every lost clash is a blow")
		sequence.tween_callback(hud.verdict.sum_up.bind(moral))
	sequence.tween_callback(hud.chart.highlight.bind(BattleRules.NONE))


## Damage lands together, so the first of a round's signals shows all of it.
func _on_health_changed(changed_seat: int, health: int) -> void:
	if battle.is_already_drawn():
		return
	if battle.has_powers:
		_show_one_blow(changed_seat, health)
		return
	var states: Array = battle.view().players
	var changed := range(states.size()).filter(
		func(seat: int) -> bool: return states[seat].health != _shown_health(seat)
	)
	for seat: int in changed:
		_show_health(seat, states[seat].health)
	if not changed.is_empty():
		timeline().tween_interval(DAMAGE_SECONDS)


## Under powers each blow has a cause of its own, which [PowerPresenter] has just named.
func _show_one_blow(seat: int, health: int) -> void:
	if health == _shown_health(seat):
		# It is that of a beast that has just stepped in.
		return
	_change_hearts(seat, health)
	var states: Array = battle.view().players
	var is_last := range(states.size()).all(
		func(each: int) -> bool: return states[each].health == _shown_health(each)
	)
	timeline().tween_interval(DAMAGE_SECONDS if is_last else BLOW_SECONDS)


func _on_player_eliminated(seat: int) -> void:
	var view := battle.view()
	var moment := tr("The verdict") if hud.verdict.visible else words.round_title(view.round)
	if battle.steps.step == &"" or seat == battle.viewer:
		hud.prompt.announce(moment, about(seat, tr("{name} is out")))
	if view.players[seat].card.is_empty():
		hud.players.panels[seat].card_face.hide()
	hud.players.panels[seat].show_out(true)
	battle.put_hand_away()
	if not battle.is_already_drawn():
		play(world.knock_out(seat))


func _on_round_started(_round_number: int) -> void:
	hud.verdict.close()
	hud.hand.stow(false)


func _open_stage() -> void:
	var table: Dictionary[int, CardFace] = {}
	for panel: PlayerPanel in hud.players.get_children():
		if panel.card_face.visible:
			table[hud.players.panels.find(panel)] = panel.card_face
	hud.hand.stow(true)
	hud.tip.hide()
	hud.verdict.open(table, battle.players)
	hud.prompt.announce(tr("The verdict"), tr("Cards clash!"))
	MusicManager.play_sound(&"card_draw")


## [param clash] is from [method Wording.clash].
func _begin_clash(clash: Dictionary, number: int, count: int) -> void:
	var progress := tr("Clash {number} of {count}").format({number = number, count = count})
	hud.prompt.announce(progress, clash.outcome)
	hud.verdict.show_clash(
		clash.winner, clash.loser, clash.is_draw, clash.reason, ClashEffects.IMPACT_SECONDS
	)
	hud.chart.highlight(clash.element if clash.is_by_element else BattleRules.NONE)
	battle.chronicle.tell_clash(clash)
	if clash.is_draw:
		MusicManager.play_sound(&"clash_draw")
	else:
		world.clash(clash.winner, clash.loser, clash.element)


func _show_health(seat: int, health: int) -> void:
	var gain := health - _shown_health(seat)
	if gain < 0:
		hud.verdict.add_damage(seat, -gain)
	_change_hearts(seat, health)
	battle.chronicle.tell_health(seat, health)
	var news := tr("Hearts return") if gain > 0 else tr("The blows land")
	hud.prompt.announce(words.round_title(battle.view().round), news)


func _change_hearts(seat: int, health: int) -> void:
	MusicManager.play_sound(&"heal" if health > _shown_health(seat) else &"hurt")
	hud.players.panels[seat].change_health(health)


func _shown_health(seat: int) -> int:
	return hud.players.panels[seat].health_bar.health
