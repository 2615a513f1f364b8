extends "powers_case.gd"
## What the HUD says is true, can be read, and stays where it belongs.

const WIDE = Vector2i(2520, 1080)


func test_an_ability_that_cannot_be_paid_for_is_never_called_ready():
	await powers.reach_use(&"bear", &"")
	await use(&"woven_charm")
	var words = game.hud.tray.ability.get_node("%Words")
	check(words.text.begins_with("Needs"), words.text)
	await game.play_to_step(&"rock")
	check_eq(words.text, "Use it before you roll")
	for control in [game.hud.tray.ability.button, game.hud.players.panels[0]]:
		game.hover(control.get_global_rect().get_center())
		var tip = game.hud.power_tip.get_text()
		check("Roar" in tip and "Ready" not in tip, tip)


func test_the_first_enter_after_a_click_presses_the_button_that_shows_it():
	await powers.reach_use(&"bear", &"")
	powers.begin(&"", "mouse")
	await frames(3)
	check("Enter" in texts(game.hud.prompt.aim_bar.accept_button))
	game.press_key(KEY_ENTER)
	await frames(3)
	check_eq(game.step(), &"confirm")
	game.click_on(game.hud.prompt.aim_bar.cancel_button)
	await frames(3)
	check("Enter" in texts(game.hud.prompt.roll_button))
	game.press_key(KEY_ENTER)
	check_eq(game.step(), &"")


func test_a_button_shows_the_accept_key_only_while_that_would_press_it():
	await powers.reach_use(&"bear", &"")
	game.press_action(&"battle_items", "gamepad")
	check_eq(texts(game.hud.prompt.roll_button), [])
	game.press_action(&"ui_cancel", "gamepad")
	check_eq(texts(game.hud.prompt.roll_button), ["A"])


func test_the_arrow_and_the_name_of_a_target_follow_a_resize():
	await powers.reach_use(&"bear", &"mist_stone")
	powers.begin(&"mist_stone", "mouse")
	await frames(3)
	var rock = game.manager.get_pending_use().targets[0]
	await _check_follow_a_resize(game.world.rock_screen_position.bind(rock), game.hud.beacon)


func test_the_forecast_of_a_card_follows_a_resize():
	await reach(&"card")
	game.press_key(KEY_RIGHT)
	await _check_follow_a_resize(game.hud.hand.tip_position.bind(game.hud.hand.pointed))


func test_wait_for_your_turn_is_never_shown_in_your_turn():
	game.open("hbbb")
	var scolded = {}
	var note = func():
		if game.hud.refusal.visible and "Wait for your turn." in texts(game.hud.refusal):
			scolded["Your turn" in texts(game.hud.prompt)] = true
		if game.step() == &"":
			game.click(game.world.die_screen_position())
		return game.hud.verdict.visible
	await game.play_until(note)
	check_eq(scolded.keys(), [false])


func test_nothing_covers_the_tag_of_a_target_on_any_panel():
	await powers.reach_use(&"bear", &"")
	powers.begin(&"", "mouse")
	await frames(3)
	var target = game.hud.players.panels[game.manager.get_pending_use().targets[0]]
	check("Target" in texts(target) and game.hud.callout.visible)
	for place in 4:
		game.hud.players.move_child(target, place)
		await frames(2)
		var tag = target.get_node("%Target").get_global_rect()
		check(not tag.intersects(game.hud.callout.get_global_rect()))
	game.press_key(KEY_ESCAPE)
	check("Target" not in texts(game.hud.players))


func test_no_card_covers_the_name_of_another():
	var rules = BattleRules.powers()
	rules.hand_size = 12
	powers.open(&"bear", 1, [], rules)
	Pace.speed = Pace.INSTANT
	await game.play_to_step(&"roll")
	get_tree().root.size = Vector2i(1024, 600)
	var hand = game.hud.hand
	for locale in ["en", "es"]:
		TranslationServer.set_locale(locale)
		await frames(5)
		for count in range(2, 13):
			var cards = range(count).map(func(_n): return {element = BattleRules.ENERGY, value = 1})
			game.hover(Vector2.ZERO)
			hand.show_cards(cards)
			_check_names(0, 0.75)
			game.hover(hand.slot_screen_position(0))
			await frames(2)
			check_eq(hand.pointed, 0)
			_check_names(1, 0.45)


## Of the cards from that slot on.
func _check_names(first, least_scale):
	var hand = game.hud.hand
	for slot in range(first, hand.card_count() - 1):
		var label = hand.face(slot).get_node("%Element")
		var end = Vector2((label.size.x + label.get_minimum_size().x) / 2.0, label.size.y)
		var to_next = hand.face(slot + 1).get_global_transform().affine_inverse()
		var place = "%s, %d of %d" % [label.atr(label.text), slot, hand.card_count()]
		check((to_next * label.get_global_transform() * end).x < 0.0, place)
		check(label.scale.x > least_scale, place)


## The tip, and [param arrow], keep their distance from what [param point] returns.
func _check_follow_a_resize(point, arrow = null):
	var followers = [game.hud.tip] + ([arrow] if arrow else [])
	var gaps = followers.map(func(each): return each.global_position - point.call())
	var before = point.call()
	get_tree().root.size = WIDE
	await frames(3)
	check(point.call().distance_to(before) > 50.0, "the resize moved it")
	for index in followers.size():
		var gap = followers[index].global_position - point.call()
		check(
			followers[index].visible and gap.distance_to(gaps[index]) < 1.0, followers[index].name
		)
