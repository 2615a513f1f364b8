extends "battle_case.gd"


func test_a_double_click_on_a_card_plays_once_and_is_not_scolded():
	await reach(&"card")
	var played = record(game.manager.card_played)
	var slot = game.manager.playable_cards()[0]
	var card = shown_hand()[slot]
	var point = game.hud.hand.slot_screen_position(slot)
	game.click(point)
	await frames(8)
	game.click(point, true)
	check_eq(played, [[0, card, slot]])
	check(not game.hud.refusal.visible)


func test_a_double_click_never_answers_the_next_step():
	await reach(&"roll")
	Pace.speed = Pace.INSTANT
	game.click_on(game.hud.prompt.roll_button)
	await until(func(): return game.step() == &"rock")
	await frames(2)
	var point = game.hud.prompt.rock_buttons[1].get_global_rect().get_center()
	game.click(point, true)
	await frames(2)
	check_eq(game.step(), &"rock")
	game.click(point)
	check_eq(game.step(), &"")


func test_no_control_covers_the_die_or_a_rock_at_any_size():
	await reach(&"card", "hbbb", Driver.FULL_ROUND_SEED, {hand_size = 12})
	var rocks = record(game.world.rock_clicked)
	var die = record(game.world.die_clicked)
	var sizes = [
		Vector2i(1024, 600), Vector2i(1024, 768), Vector2i(2520, 1080), Vector2i(3840, 2160)
	]
	for size in sizes:
		get_tree().root.size = size
		await frames(3)
		rocks.clear()
		for rock in BattleRules.ROCK_COUNT:
			game.click(game.world.rock_screen_position(rock))
		game.click(game.world.die_screen_position())
		check_eq(rocks.map(func(call): return call[0]), range(BattleRules.ROCK_COUNT), str(size))
	check_eq(die.size(), sizes.size())


func test_a_click_lands_on_the_card_under_it():
	await reach(&"roll", "hb", 1, {hand_size = 12})
	var pressed = record(game.hud.hand.slot_pressed)
	for slot in 12:
		game.click(game.hud.hand.slot_screen_position(slot))
	check_eq(pressed.map(func(call): return call[0]), range(12))


func test_a_card_before_the_roll_is_refused():
	await reach(&"roll")
	_check_refused(game.hud.hand.slot_screen_position(0), "Roll the die first")


func test_a_rock_out_of_reach_is_refused():
	await reach(&"rock")
	var far = (game.manager.valid_rocks()[0] + 1) % BattleRules.ROCK_COUNT
	_check_refused(game.world.rock_screen_position(far), "You rolled %d" % game.battle.view().roll)


func test_a_card_of_another_element_is_refused():
	await reach(&"card")
	var element = shown_hand()[game.manager.playable_cards()[0]].element
	var point = game.hud.hand.slot_screen_position(game.unplayable_slots()[0])
	_check_refused(point, "only %s cards" % ElementLook.NAMES[element])


func test_the_die_in_a_bots_turn_is_refused():
	game.open("hbbb")
	var rolls = record(game.manager.dice_rolled)
	await game.play_until(func(): return rolls.any(func(call): return call[0] != 0))
	_check_refused(game.world.die_screen_position(), "Wait for your turn")


func test_the_first_key_after_the_mouse_only_shows_the_focus():
	await reach(&"card")
	game.press_key(KEY_ENTER)
	check_eq(game.step(), &"card")
	check(game.hud.hand.pointed in game.manager.playable_cards())
	game.press_key(KEY_ENTER)
	check_eq(game.step(), &"")


func _check_refused(point, reason):
	var before = game.manager.save_battle()
	game.click(point)
	check(reason in "".join(texts(game.hud.refusal)), str(texts(game.hud.refusal)))
	check_eq(game.manager.save_battle(), before)
