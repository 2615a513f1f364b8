class_name Guide
extends Presenter
## Talks the player through each step of the guided match, and lets through only the choices that
## keep it on its course. The remarks between rounds are [Lesson] states.

const RIVAL := 1
## The player's, by round from the first.
const ROCKS: Array[int] = [14, 16, 14, 0]
## In this round the player finds the card without the arrow.
const LAST_ROUND := 4

@export var coach: Coach


func rebuild(view: Dictionary) -> void:
	super(view)
	coach.show_speaker(RIVAL, battle.players[RIVAL])
	coach.hide()


func _listen() -> void:
	manager.seats[RIVAL].player_name = tr("Sage")
	battle.results.offer_exit_only()
	battle.steps.step_changed.connect(_on_step_changed)
	manager.card_played.connect(coach.hide.unbind(3))
	manager.turn_skipped.connect(coach.hide.unbind(1))


func _on_step_changed() -> void:
	var steps := battle.steps
	var view := battle.view()
	match steps.step:
		&"roll":
			coach.say(_about_roll(view.round))
			steps.suggest(-1)
		&"rock":
			var rock := ROCKS[view.round - 1]
			coach.say(_about_rock(view.round))
			steps.restrict([rock], tr("Not this time: follow the arrow."))
			steps.suggest(rock)
		&"card":
			var slots := _winning_slots(view)
			coach.say(_about_card(view.round), false, view.round == LAST_ROUND)
			steps.restrict(slots, tr("That card would not win. Try another!"))
			if view.round != LAST_ROUND:
				steps.suggest(slots[0])


## With no card on the table, any that the rock takes.
func _winning_slots(view: Dictionary) -> Array:
	var rival: Dictionary = view.players[RIVAL].card
	return Array(manager.playable_cards()).filter(
		func(slot: int) -> bool:
			return rival.is_empty() or BattleRules.compare(view.hand[slot], rival) > 0
	)


func _about_roll(round_number: int) -> String:
	return [
		tr("You lead, so you go first. Every turn starts with the die: roll it!"),
		tr("I led with Fire 8. Now you get to answer. Roll!"),
		tr("You lead again, with one heart left. Risky! Roll, and let's see."),
		tr("I led with Fire 7, and I have one heart left. Roll!"),
	][round_number - 1]


func _about_rock(round_number: int) -> String:
	return [
		tr("A 4! You hop exactly that many rocks, either way round. Pick the Earth rock."),
		tr("Let's fight fire with fire. Hop to the Fire rock."),
		tr("You hold no Earth card. Hop to Earth and you sit out: nobody can hit you this round."),
		tr("Purple rocks are wild: they take any card. Hop there!"),
	][round_number - 1]


func _about_card(round_number: int) -> String:
	match round_number:
		1:
			return tr("Your card must match your rock. Play your Earth 3, and you draw a new card.")
		2:
			return tr("When the elements are the same, the higher number wins. Beat my 8!")
	return tr("This one is up to you. Look at the chart: what beats Fire?")
