extends RefCounted
## Plays abilities and items on a battle driver's screen, through synthetic input.

var _game


func _init(game):
	_game = game


## Opens a match with powers, in which seat 0 is a human [param species].
func open(species, match_seed, sides = [], rules = BattleRules.powers(), kinds = "hbbb"):
	var others = Beast.SPECIES.filter(func(each): return each != species)
	var seats = _game.seats_of(kinds, _game.NAMES, [species] + others)
	for index in sides.size():
		seats[index].side = sides[index]
	_game.start(rules, seats, match_seed)


## Plays until the human may use [param item], or the ability, trying one seed after another.
func reach_use(species, item, sides = []):
	Pace.speed = Pace.INSTANT
	for match_seed in range(1, 20):
		open(species, match_seed, sides)
		await _game.play_until(func(): return _game.is_over() or can_use(item))
		if can_use(item):
			break
		_game.battle.free()
	await _game.frames(3)
	Pace.speed = 1.0


func can_use(item):
	var button = _game.hud.tray.button_for(item)
	return _game.step() == &"roll" and button != null and not button.disabled


## Presses the button of [param item], or of the ability, with one of the driver's devices.
func begin(item, device):
	var button = _game.hud.tray.button_for(item)
	if device == "mouse":
		_game.click_on(button)
	elif item == &"":
		_game.press_action(&"battle_ability", device)
	else:
		for _stop in _game.hud.tray.usables.size() + 1:
			if not button.has_focus(true):
				_game.press_action(&"battle_items", device)
		_game.press_action(&"ui_accept", device)


## Answers whatever is on offer with [param device] alone, using every power that it can.
func answer(device):
	var ready = _game.hud.tray.usables.values().filter(func(usable): return can_use(usable.item))
	if ready:
		begin(ready[_game.battle.view().round % ready.size()].item, device)
	else:
		carry_on(device)


## Like [method answer], but begins no use.
func carry_on(device):
	if device != "mouse":
		if _game.step() in [&"target", &"target_rock", &"card"]:
			_game.press_action(&"ui_right", device)
		if _game.step() != &"" or _game.hud.handover.visible:
			_game.press_action(&"ui_accept", device)
		return
	var pending = _game.manager.get_pending_use()
	match _game.step():
		&"target":
			var rock = _game.battle.view().players[pending.targets[-1]].rock
			_game.click(_game.world.rock_screen_position(rock))
		&"target_rock":
			_game.click(_game.world.rock_screen_position(pending.targets[-1]))
		&"confirm":
			_game.click_on(_game.hud.prompt.aim_bar.accept_button)
		_:
			_game.answer_by_mouse()


## Puts one of everything that lasts into a four-seat match.
func pile_on():
	var manager = _game.manager
	manager.apply_effect(0, {kind = "set_weather", weather = "rain", rounds = 3})
	manager.apply_effect(0, {kind = "set_terrain", terrain = "moss", rounds = 2})
	manager.apply_effect(0, {kind = "add_status", status = "frenzy", rounds = 1})
	manager.apply_effect(1, {kind = "add_status", status = "burn", rounds = 2})
	manager.apply_effect(1, {kind = "add_status", status = "shield", rounds = 1})
	manager.apply_effect(2, {kind = "change_form", form = "elder", rounds = 2})
