extends "shots.gd"

const Powers = preload("../game/powers_driver.gd")

var powers = Powers.new(self)


func shoot_roar():
	await powers.reach_use(&"bear", &"")
	await frames(60)
	hover(hud.tray.button_for(&"potion").get_global_rect().get_center())
	await snap("powers_01_tray", 10, MAIN)
	click_on(hud.tray.ability.button)
	await snap("powers_02_target")
	click_on(hud.prompt.aim_bar.accept_button)
	await frames(3)
	click_on(hud.prompt.aim_bar.accept_button)
	await snap("powers_03_roar", 16)


func shoot_everything():
	await powers.reach_use(&"condor", &"", [0, 1, 0, 1])
	powers.pile_on()
	await until(func(): return step() == &"roll" and hud.arena.visible)
	await frames(240)
	click_on(hud.tray.ability.button)
	await snap("powers_04_flying", 100, MAIN)
	hover(hud.players.panels[1].get_global_rect().get_center())
	await snap("powers_05_rival")
	await play_to_step(&"card")
	await frames(30)
	hover(hud.hand.slot_screen_position(manager.playable_cards()[0]))
	await snap("powers_06_forecast")
	await play_until(func(): return hud.floaters.get_child_count() > 1 and hud.verdict.visible)
	await snap("powers_07_verdict", 8)
	Pace.speed = Pace.INSTANT
	await play_until(is_over)
	Pace.speed = 1.0
	await snap("powers_08_results", 130)


func shoot_largest_hand():
	var rules = BattleRules.powers()
	rules.hand_size = 12
	powers.open(&"bear", FULL_ROUND_SEED, [], rules)
	await play_to_step(&"rock")
	await snap("powers_19_largest_hand")


func shoot_frog():
	await powers.reach_use(&"frog", &"")
	click_on(hud.tray.ability.button)
	await play_to_step(&"rock")
	await play_until(func(): return step() == &"roll")
	await snap("powers_09_mark", 40)


func shoot_teleport():
	await powers.reach_use(&"chameleon", &"mist_stone")
	click_on(hud.tray.button_for(&"mist_stone"))
	await frames(3)
	press_key(KEY_RIGHT)
	await snap("powers_10_rock")
	press_key(KEY_ESCAPE)
	await frames(3)
	press_key(KEY_Q)
	await snap("powers_11_hidden", 100)


func shoot_replay():
	await powers.reach_use(&"frog", &"", [0, 1, 0, 1])
	powers.pile_on()
	var save = manager.save_battle()
	battle.free()
	follow(BattlePlan.replay(save))
	await frames(3)
	manager.seek_replay(manager.get_replay_length())
	await snap("powers_12_replay")


func shoot_setup():
	PlayerStats.choices.preset = "powers"
	PlayerStats.choices.teams = true
	PlayerStats.choices.seats[0].species = &"condor"
	var menu = load("res://menus/start_menu.tscn").instantiate()
	add_child(menu)
	await frames(2)
	menu.get_node("%Play").pressed.emit()
	await snap("powers_13_setup", 30)


func shoot_showcase():
	powers.open(&"bear", FULL_ROUND_SEED, [0, 1, 0, 1])
	await until(func(): return step() == &"roll")
	powers.pile_on()
	manager.apply_effect(0, {kind = "remove_status", status = "frenzy"})
	for seat in 4:
		manager.apply_effect(seat, {kind = "teleport"}, [2, 17, 12, 6][seat])
	await frames(700)
	await snap("powers_14_showcase", 10, MAIN)


func shoot_passing_effects():
	await powers.reach_use(&"condor", &"mist_stone")
	manager.apply_effect(1, {kind = "damage", amount = 2})
	manager.apply_effect(1, {kind = "heal"})
	await manager.health_changed
	await manager.health_changed
	await snap("powers_15_heal", 14)
	await frames(90)
	manager.apply_effect(0, {kind = "teleport"}, 4)
	await snap("powers_16_teleport", 30)
	await frames(60)
	for seat in 4:
		manager.apply_effect(seat, {kind = "add_status", status = "shield"})
	await frames(160)
	click_on(hud.tray.ability.button)
	await play_until(func(): return battle.view().players[0].ability.state == &"hidden")
	await until(func(): return world.powers.pieces[0].aura.fader.goals.lift == 0.0)
	await snap("powers_17_landing", 12)
	await play_until(func(): return hud.verdict.visible and hud.floaters.get_child_count() > 0)
	await snap("powers_18_blocked", 12)
