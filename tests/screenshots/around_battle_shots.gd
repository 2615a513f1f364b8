extends "shots.gd"
## What surrounds a match on the battle screen.


func shoot_hints_and_pause():
	await _hurry_to("hbbb", func(): return step() == &"rock")
	press_key(KEY_H)
	await manager.hint_ready
	await snap("around_hint_rock")
	await play_to_step(&"card")
	press_pad(JOY_BUTTON_Y)
	await manager.hint_ready
	await snap("around_hint_card", 20, MAIN)
	press_key(KEY_ESCAPE)
	await snap("around_pause", 3)
	use(battle.pause_menu.settings_button, "keyboard")
	await snap("around_pause_settings", 3)


func shoot_handover():
	await _hurry_to("hbbh", func(): return hud.handover.visible)
	await snap("around_handover")


func shoot_skip_and_replay():
	await _hurry_to(
		"hbbb", func(): return hud.toolbar.skip_button.visible, FULL_ROUND_SEED, {health = 2}
	)
	await snap("around_skip", 10)
	press_key(KEY_ENTER)
	await until(is_over)
	var save = manager.save_battle()
	battle.free()
	follow(BattlePlan.replay(save))
	await frames(2)
	for _turn in 3:
		await manager.card_played
	press_key(KEY_P)
	await snap("around_replay", 30, MAIN)
	press_key(KEY_P)
	await manager.round_resolved
	for _button in 3:
		press_pad(JOY_BUTTON_DPAD_RIGHT)
	await snap("around_replay_verdict", 150)
	Pace.speed = Pace.INSTANT
	await manager.replay_finished
	await snap("around_replay_end")


func shoot_refused_save():
	follow(BattlePlan.resume('{"version": 99}'))
	await snap("around_refused_save", 3)


func shoot_tutorial():
	follow(BattlePlan.tutorial())
	var coach = battle.get_node("%Coach")
	var titles = {
		0: "welcome", 1: "roll", 2: "rock", 3: "card", 4: "chart", 11: "sit_out", 15: "wild"
	}
	for remark in 17:
		Pace.speed = Pace.INSTANT
		await until(func(): return coach.visible and (coach.button.visible or step() != &""))
		await frames(3)
		if remark in titles:
			await snap("around_tutorial_%02d_%s" % [remark, titles[remark]], 3, remark == 2)
		var before = [step(), coach.words.text]
		while [step(), coach.words.text] == before and coach.visible:
			press_key(KEY_ENTER)
			if step() == &"card":
				press_key(KEY_RIGHT)
			await frames(1)
	await until(is_over)
	await snap("around_tutorial_result", 130)


func _hurry_to(kinds, condition, match_seed = FULL_ROUND_SEED, rules = {}):
	Pace.speed = Pace.INSTANT
	open(kinds, match_seed, rules)
	await play_until(condition)
	Pace.speed = 1.0
