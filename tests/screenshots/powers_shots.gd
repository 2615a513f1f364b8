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
