extends "shots.gd"

const LONG_NAMES = [
	"Ñandú del Páramo Más Lejano", "[img]PLAY[/img]", "WWWWWWWWWWWWWWWWWWWW", "Búho"
]


func shoot_round():
	open("hbbb", FULL_ROUND_SEED)
	await manager.round_started
	await snap("round_01_opening")
	await manager.card_played
	await manager.player_moved
	await snap("round_02_bot_hops", 12)
	await until(func(): return step() == &"roll")
	await snap("round_03_roll")
	answer_by_mouse()
	await until(func(): return step() == &"rock")
	hover(world.rock_screen_position(rocks_by_cards()[0]))
	await snap("round_04_poor_rock")
	hover(world.rock_screen_position(rocks_by_cards()[-1]))
	await snap("round_05_good_rock", 20, MAIN)
	await play_to_step(&"card")
	click(hud.hand.slot_screen_position(unplayable_slots()[0]))
	await snap("round_06_refused")
	await frames(150)
	var best = Array(manager.playable_cards()).map(hud.hand.slot_screen_position).max()
	hover(best)
	await snap("round_07_card", 20, MAIN)
	click(best)
	await snap("round_08_card_flies", 5)
	await manager.round_resolved
	await snap("round_09_first_clash", 55)
	await snap("round_10_late_clash", 172, MAIN)
	await manager.health_changed
	await snap("round_11_damage", 25)


func shoot_sitting_out():
	open("hbbb", FULL_ROUND_SEED)
	await play_to_step(&"rock")
	click(world.rock_screen_position(rocks_by_cards()[0]))
	await manager.turn_skipped
	await snap("sitting_out", 30)


func shoot_keyboard():
	open("hb", 3, {hand_size = 1, health = 1})
	await play_to_step(&"rock")
	press_key(KEY_RIGHT)
	await snap("keyboard_smallest_hand")


func shoot_crowded():
	open("hhbb", 2, {hand_size = 12, health = 99}, LONG_NAMES)
	await play_until(func(): return step() == &"card" and battle.view().round == 2)
	press_key(KEY_RIGHT)
	await snap("keyboard_largest_hand", 20, MAIN)


func shoot_victory():
	open("hhhh")
	await _snap_results("results_victory")


func shoot_long_names():
	open("hh", 1, {health = 2}, LONG_NAMES)
	await _snap_results("results_long_names")


func shoot_results():
	open("hbbb", FULL_ROUND_SEED, {health = 3})
	var fallen = []
	manager.player_eliminated.connect(fallen.append)
	await play_until(func(): return not fallen.is_empty())
	await snap("knock_out", 18)
	await _snap_results("results", MAIN)


func _snap_results(title, is_main = false):
	Pace.speed = Pace.INSTANT
	await play_until(is_over)
	Pace.speed = 1.0
	await snap(title, 130, is_main)
