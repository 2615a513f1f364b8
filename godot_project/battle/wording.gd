class_name Wording
extends RefCounted
## Puts the facts of a match into the player's language.


func element(number: int) -> String:
	return tr(ElementLook.NAMES[number])


func card(shown: Dictionary) -> String:
	return tr("{element} {value}").format({element = element(shown.element), value = shown.value})


func round_title(number: int) -> String:
	return tr("Round {number}").format({number = number})


## A name that is safe to [method String.format] into a sentence. An invisible word joiner keeps
## a name such as "{card}" from being taken for a placeholder.
func player(seat: BattleSeat) -> String:
	return seat.player_name.replace("{", "{\u2060")


## One of a round's clashes, ready to show. In a draw, its winner and loser are simply the two
## seats. [param view] has the cards.
func clash(facts: Dictionary, view: Dictionary, players: Array[BattleSeat]) -> Dictionary:
	var is_draw: bool = facts.winner == -1
	var winner: int = facts.a if is_draw else facts.winner
	var loser: int = facts.a + facts.b - winner
	var winning := counted(view.players[winner].card, facts, winner)
	var losing := counted(view.players[loser].card, facts, loser)
	var sentence := tr("{name} draws with {rival}") if is_draw else tr("{name} hits {rival}")
	if not is_draw and view.has("arena"):
		# A power may yet block the blow.
		sentence = tr("{name} beats {rival}")
	return {
		winner = winner,
		loser = loser,
		is_draw = is_draw,
		is_by_element = facts.reason == &"element",
		element = winning.element,
		outcome = sentence.format({name = player(players[winner]), rival = player(players[loser])}),
		reason = reason(facts.reason, winning, losing),
	}


## The card that [param seat] [param played], with the value that counts in the clash.
func counted(played: Dictionary, facts: Dictionary, seat: int) -> Dictionary:
	var value: int = facts.get("value_a" if seat == facts.a else "value_b", played.value)
	return {element = played.element, value = value}


## Why [param winning] beat [param losing], or drew with it.
func reason(code: StringName, winning: Dictionary, losing: Dictionary) -> String:
	match code:
		&"element":
			return tr("{winner} beats {loser}").format(
				{winner = element(winning.element), loser = element(losing.element)}
			)
		&"value":
			return tr("Same element: {winner} beats {loser}").format(
				{winner = winning.value, loser = losing.value}
			)
	return tr("Equal cards: a draw")


## What a rock of this element would mean for a hand with [param count] cards for it.
func rock_offer(rock_element: int, count: int) -> String:
	var offer := tr_n("{element}: {count} card", "{element}: {count} cards", count)
	if count == 0:
		offer = tr("{element}: sit out")
	return offer.format({element = element(rock_element), count = count})


## The long form of [method rock_offer].
func rock_preview(rock_element: int, count: int) -> String:
	var line := tr("{element} rock: you can play {count} of your cards")
	if rock_element == BattleRules.NONE:
		line = tr("Wild rock: you can play any card")
	elif count == 0:
		line = tr("No {element} card: you would sit this round out")
	return line.format({element = element(rock_element), count = count})


## [param outcome] is [method BattleRules.compare]'s, from the side of the card in hand, and
## [param damage] is the loser's.
func forecast(outcome: int, rival: BattleSeat, rival_card: Dictionary, damage := 1) -> String:
	var line := tr("Draws with {name}'s {card}")
	if outcome != 0:
		line = tr("Beats {name}'s {card}") if outcome > 0 else tr("Loses to {name}'s {card}")
	if outcome != 0 and damage != 1:
		line += " · " + (tr("Blocked") if damage == 0 else tr("{damage} damage"))
	return line.format({name = player(rival), card = card(rival_card), damage = damage})


## Why the manager refused a step with [param code], for the human whose [param view] this is.
func refusal(code: StringName, view: Dictionary) -> String:
	match code:
		&"not_your_turn":
			return tr("Wait for your turn.")
		&"wrong_step":
			return _step_due(view.step)
		&"unreachable_rock":
			return tr("You rolled {roll}: pick one of the glowing rocks.").format(
				{roll = view.roll}
			)
		&"invalid_target":
			return tr("Pick one of the glowing targets.")
		&"wrong_element":
			var needed := BattleRules.rock_element(view.players[view.seat].rock)
			return tr("This rock takes only {element} cards.").format({element = element(needed)})
	return tr("You cannot do that now.")


func _step_due(step: StringName) -> String:
	match step:
		&"roll":
			return tr("Roll the die first.")
		&"rock":
			return tr("Pick one of the glowing rocks first.")
	return tr("Now play a card from your hand.")
