extends "battle_case.gd"


class Spring:
	extends BattleState

	func enter():
		for seat in 4:
			manager.adjust_health(seat, 1)
		finish()


func test_hovering_a_rock_marks_its_cards_or_warns_of_sitting_out():
	await reach(&"rock")
	var warnings = 0
	for rock in BattleRules.ROCK_COUNT:
		game.hover(game.world.rock_screen_position(rock))
		await frames(1)
		check_eq(marked_slots(), game.manager.cards_for_rock(rock))
		var warns = "sit" in texts(game.hud.tip)[0]
		check_eq(warns, marked_slots().is_empty())
		warnings += int(warns)
	check(warnings > 0, "this hand lacks an element")
	game.hover(Vector2.ZERO)
	await frames(2)
	check(marked_slots().is_empty() and not game.hud.tip.visible)


func test_hovering_a_card_forecasts_each_card_on_the_table():
	await reach(&"card")
	var view = game.battle.view()
	var rivals = range(1, 4).filter(func(seat): return not view.players[seat].card.is_empty())
	check(rivals.size() > 1)
	for slot in view.hand.size():
		game.hover(game.hud.hand.slot_screen_position(slot))
		for seat in rivals:
			var outcome = BattleRules.compare(view.hand[slot], view.players[seat].card)
			check(
				(
					["Hits you", "No hit", "You hit"][outcome + 1]
					in texts(game.hud.players.panels[seat])
				)
			)
			var line = ["Loses to ", "Draws with ", "Beats "][outcome + 1] + game.NAMES[seat]
			check(line in texts(game.hud.tip)[0])


func test_the_log_tells_every_clash_and_the_panels_who_leads():
	Pace.speed = Pace.INSTANT
	game.open("bbbb", 7)
	var rounds = record(game.manager.round_resolved)
	await frames(1)
	game.manager.turn_started.connect(
		func(_seat): check("Leads" in _leader_texts() or "Sits out" in _leader_texts())
	)
	await game.until(game.is_over)
	var story = game.hud.round_log.get_text()
	var place = 0
	for call in rounds:
		for clash in call[0].filter(func(each): return each.winner != -1):
			var loser = clash.a + clash.b - clash.winner
			place = story.find(
				"%s hits %s" % [game.NAMES[clash.winner], game.NAMES[loser]], place + 1
			)
			check(place > 0)


func test_health_that_a_custom_state_changes_is_shown():
	Pace.speed = Pace.INSTANT
	game.open("bbbb", 7)
	var spring = Spring.new()
	spring.runs_after = BattleState.REFEREE
	game.manager.add_child(spring)
	game.manager.round_started.connect(func(_number): check_hud_matches_view())
	var rounds = record(game.manager.round_started)
	await game.until(func(): return rounds.size() == 4)
	check("heals to 5" in game.hud.round_log.get_text())


func test_names_stay_text():
	var names = ["[img]x[/img]", "Play", "{card}", "Ñandú {rival}"]
	var translation = Translation.new()
	translation.locale = "fr"
	translation.add_message("Play", "Jouer")
	TranslationServer.add_translation(translation)
	TranslationServer.set_locale("fr")
	Pace.speed = Pace.INSTANT
	game.open("bbbb", 7, {}, names)
	await game.manager.round_resolved
	var on_panels = texts(game.hud.players)
	await game.until(game.is_over)
	var story = game.hud.round_log.get_text().replace("\u2060", "")
	for typed in names:
		check(typed in on_panels, typed)
		check(typed in texts(game.battle.results), typed)
		check(typed + " plays" in story, typed)
	TranslationServer.remove_translation(translation)


func test_the_hud_fits_without_overlap_at_every_size():
	var names = ["W".repeat(30), "M".repeat(30), "Ñ".repeat(30), "O".repeat(30)]
	Pace.speed = Pace.INSTANT
	game.open("hhhh", 1, {hand_size = 12, health = 99}, names)
	await game.play_to_step(&"rock")
	await _check_layout()
	await game.play_until(func(): return game.hud.verdict.visible)
	Pace.speed = 1.0
	game.hud.prompt.say("%s hits %s" % [names[0], names[1]])
	game.manager.hold()
	await _check_layout()


func _check_layout():
	var hud = game.hud
	for size in [
		Vector2i(1024, 600), Vector2i(1024, 768), Vector2i(2520, 1080), Vector2i(3840, 2160)
	]:
		get_tree().root.size = size
		await frames(3)
		var taken = [hud.stage_rect()]
		for part in [hud.players, hud.prompt, hud.chart, hud.round_log, hud.toolbar]:
			var rect = part.get_global_rect()
			check(hud.get_global_rect().encloses(rect), "%s at %s" % [part.name, size])
			check(not taken.any(rect.intersects), "%s overlaps at %s" % [part.name, size])
			taken.append(rect)


func _leader_texts():
	return texts(game.hud.players.panels[game.battle.view().leader])
