extends "battle_case.gd"

## With "hbbb" and two hearts, the human goes out with rounds still to play.
const EARLY_EXIT_SEED = 1140


func test_each_device_skips_to_the_ending_that_watching_gives():
	await _get_knocked_out()
	Pace.speed = Pace.INSTANT
	await game.until(game.is_over)
	var ending = [game.battle.view(), whole_log()]
	close()
	for device in game.DEVICES:
		await _get_knocked_out()
		game.use(game.hud.toolbar.skip_button, device)
		await until(game.is_over, device, 120)
		check_eq([game.battle.view(), whole_log()], ending)
		check_eq(SavedMatches.current(), "", "the match is filed as finished")
		await frames(3)
		game.use(game.battle.results.rematch_button, device)
		await game.play_to_step(&"roll")
		check(not game.hud.toolbar.skip_button.visible and game.hud.toolbar.hint_button.visible)
		close()


func test_it_is_not_offered_while_anyone_still_plays():
	Pace.speed = Pace.INSTANT
	game.open("hhbb", 2, {health = 2})
	var watch = func():
		if game.hud.toolbar.skip_button.visible:
			check_eq(game.battle.living_humans(), [])
		return game.is_over()
	var fallen = record(game.manager.player_eliminated)
	await game.play_until(watch)
	check(fallen.any(func(call): return call[0] < 2), "a human went out")


func _get_knocked_out():
	Pace.speed = Pace.INSTANT
	game.open("hbbb", EARLY_EXIT_SEED, {health = 2})
	await game.play_until(func(): return game.hud.toolbar.skip_button.visible or game.is_over())
	Pace.speed = 1.0
	await frames(2)
	check(game.battle.view().ranking.is_empty(), "the bots play on")
