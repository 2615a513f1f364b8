extends "../harness/test_case.gd"
## A test with a driver of the battle scene.

const Driver = preload("battle_driver.gd")

var game = Driver.new()


func before_each():
	add_child(game)


func after_each():
	Settings.speed = 1.0
	Settings.reduced_motion = false


## Ends the battle that is open, to make room for another.
func close():
	game.battle.free()
	get_tree().paused = false


func await_start_menu():
	await until(func(): return get_tree().current_scene is StartMenu, "the menu opens", 120)
	await until(func(): return not SceneManager.is_changing())


## Opens a match, and plays it quickly up to the first time a human must take [param step].
func reach(step, kinds = "hbbb", match_seed = Driver.FULL_ROUND_SEED, rules = {}):
	Pace.speed = Pace.INSTANT
	game.open(kinds, match_seed, rules)
	await game.play_to_step(step)
	await frames(2)
	Pace.speed = 1.0


## The arguments of every emission of [param event] from now on.
func record(event):
	var calls = []
	event.connect(func(...arguments): calls.append(arguments))
	return calls


func shown_hand():
	return range(game.hud.hand.card_count()).map(func(slot): return game.hud.hand.face(slot).card)


func marked_slots():
	return PackedInt32Array(range(game.hud.hand.card_count()).filter(game.hud.hand.is_marked))


## The text of the visible labels below [param node], as the player reads it.
func texts(node):
	var labels = node.find_children("*", "Label", true, false)
	return (
		labels
		. filter(func(label): return label.is_visible_in_tree())
		. map(func(label): return label.atr(label.text))
	)


func check_hud_matches_view():
	var view = game.battle.view()
	check_eq(shown_hand(), Array(view.hand))
	for seat in view.players.size():
		var panel = game.hud.players.panels[seat]
		check_eq(panel.health_bar.health, view.players[seat].health)
		check_eq(panel.card_face.card if panel.card_face.visible else {}, view.players[seat].card)


## The log from its first round, as a reader who scrolls back gets it.
func whole_log():
	while game.hud.round_log.first_round() > 1:
		game.hud.round_log.earlier_wanted.emit()
	return game.hud.round_log.get_text()
