extends "battle_case.gd"

var story
var ticket


## Watches 30 rounds, and keeps each as it was told.
func before_each():
	super()
	Pace.speed = Pace.INSTANT
	game.open("bb", 7, {health = 99, round_limit = 100})
	var rounds = {}
	var note = func():
		var text = game.hud.round_log.get_text()
		rounds[game.battle.view().round] = text.substr(text.rfind("Round "))
	game.manager.state_changed.connect(note.unbind(2))
	await game.until(func(): return game.battle.view().get("round") == 30)
	ticket = game.manager.hold()
	note.call()
	await frames(3)
	story = "\n".join(rounds.values().slice(1)).strip_edges()


func test_it_keeps_the_last_rounds_and_scrolls_back_to_the_first():
	var kept = game.hud.round_log.get_text()
	check_eq(kept.count("Round "), RoundLog.KEPT_PAGES)
	check(story.ends_with(kept))
	check_eq(_bar().value, _bar().max_value - _bar().page, "it shows the last line")
	check_eq(await _scrolled_back(), story)


func test_a_reader_keeps_their_place_as_lines_come_above_and_below():
	var page = game.hud.round_log.get_node("%Pages").get_child(0)
	_bar().value = 0.0
	var top = game.hud.round_log.get_node("%Scroll").global_position.y
	await frames(4)
	check_eq(game.hud.round_log.first_round(), 30 - RoundLog.KEPT_PAGES)
	check_eq(page.global_position.y, top)
	game.manager.release(ticket)
	await game.until(func(): return game.battle.view().round == 33)
	check_eq(page.global_position.y, top)


func test_a_seek_retells_only_what_fills_the_panel():
	var save = game.manager.save_battle()
	close()
	game.follow(BattlePlan.replay(save))
	await frames(2)
	game.manager.pause_replay()
	game.manager.seek_replay(game.manager.get_replay_rounds()[29] + 1)
	await frames(4)
	check(game.hud.round_log.first_round() > 24)
	check(_bar().max_value > _bar().page, "it can be scrolled")
	check_eq(await _scrolled_back(), story)


func _bar():
	return game.hud.round_log.get_node("%Scroll").get_v_scroll_bar()


## The log from its first line, which the mouse's wheel scrolls back to.
func _scrolled_back():
	var round_log = game.hud.round_log
	for _turn in 200:
		if round_log.first_round() <= 1:
			break
		await frames(1)
		for _notch in 8:
			game.click(round_log.get_global_rect().get_center(), false, MOUSE_BUTTON_WHEEL_UP)
	return round_log.get_text()
