extends "battle_case.gd"
## A test of the battle scene under powers.

const Powers = preload("powers_driver.gd")
const TWO_AGAINST_TWO = [0, 1, 0, 1]

var powers = Powers.new(game)


func own_state():
	return game.battle.view().players[0]


func of_kind(events, kind):
	return events.map(func(call): return call[0]).filter(func(event): return event.kind == kind)


func await_roll():
	await game.frames(2)
	await game.until(func(): return game.step() == &"roll" or game.is_over())


## Uses [param item] with [param device], through whatever steps it asks for.
func use(item, device = "mouse"):
	var events = record(game.manager.power_event)
	powers.begin(item, device)
	await game.play_until(func(): return of_kind(events, &"used"), powers.carry_on.bind(device))
	await await_roll()
	return events


## How strongly the world shows a [param part] of a beast's aura.
func aura(seat, part):
	return game.world.powers.pieces[seat].aura.fader.goals[part]


func check_powers_match_view():
	var view = game.battle.view()
	check_hud_matches_view()
	for seat in view.players.size():
		var state = view.players[seat]
		var piece = game.world.powers.pieces[seat]
		check_eq(piece.rock, state.rock)
		check_eq(piece.aura.get_node("Mark").visible, state.mark != -1)
		check_eq(aura(seat, &"rays") == 1.0, not state.form.is_empty())
		check_eq(aura(seat, &"fade") + aura(seat, &"lift") == 1.0, state.untargetable)
		var held = state.statuses + ([state.form] if state.form else [])
		var badges = game.hud.players.panels[seat].badges.notes.slice(2)
		check_eq(badges.size(), held.size())
		for each in held:
			check(badges.any(func(note): return note.id == each.id and note.number == each.rounds))
	var arena = game.world.powers.arena.fader.goals
	check_eq(arena.rain == 1.0, not view.arena.weather.is_empty())
	check_eq(arena.growth == 1.0, not view.arena.terrain.is_empty())
	check_eq(arena.glow == 1.0, not view.arena.statuses.is_empty())
