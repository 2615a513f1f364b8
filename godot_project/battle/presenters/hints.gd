class_name Hints
extends Presenter
## Asks what the HARD bot would do in the person's place, and points at it.


func _listen() -> void:
	hud.toolbar.hint_button.pressed.connect(_on_hint_pressed)
	manager.hint_ready.connect(_on_hint_ready)
	battle.steps.step_changed.connect(_on_step_changed)


func _on_step_changed() -> void:
	hud.toolbar.hint_button.disabled = battle.steps.step == &"" or battle.steps.is_using()
	hud.advice.hide()


func _on_hint_pressed() -> void:
	if manager.request_hint() == &"":
		hud.show_advice(tr("Thinking…"))


func _on_hint_ready(hint: Dictionary) -> void:
	if hint.step != battle.steps.step:
		return
	var chance := tr("{advice} · Chance to win the match: {percent}%")
	hud.show_advice(
		chance.format({advice = _advice(hint), percent = roundi(hint.win_chance * 100)})
	)
	if hint.get("use"):
		battle.uses.suggest(hint.use)
	elif hint.get("tactic"):
		battle.tactics.suggest(hint.tactic)
	else:
		battle.steps.suggest(hint.choice)


func _advice(hint: Dictionary) -> String:
	if hint.get("use"):
		return _use_advice(hint.use)
	if hint.get("tactic"):
		return battle.roster_news.advice(hint.tactic, battle.view())
	match hint.step:
		&"rock":
			var line := tr("Hop to {element}")
			if manager.cards_for_rock(hint.choice).is_empty():
				line = tr("Sit out on {element}")
			return line.format({element = words.element(BattleRules.rock_element(hint.choice))})
		&"card":
			return tr("Play {card}").format({card = words.card(battle.view().hand[hint.choice])})
	return tr("Roll the die")


func _use_advice(use: Dictionary) -> String:
	var facts := {thing = battle.terms.note(use.usable, use.id).name}
	if use.request == &"instant":
		return tr("Use {thing}").format(facts)
	facts.target = battle.news.target_name(use, use.target)
	return tr("Use {thing} on {target}").format(facts)
