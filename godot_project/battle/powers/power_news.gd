class_name PowerNews
extends RefCounted
## Puts a power event into a line of the player's language, as [code]{words, icon}[/code].
## The line is empty for what happens to everyone every round.

const BLOW := preload("res://art/icons/burst.svg")
const DIE := preload("res://art/icons/die.svg")
## By event: the key of what it is about, the line if that begins, and the line if it ends.
const CHANGES: Dictionary[StringName, Array] = {
	&"status_added": [&"status", "{name} is under {thing}", ""],
	&"status_removed": [&"status", "{thing} leaves {name}", ""],
	&"weather_changed": [&"weather", "{thing} begins", "The sky clears"],
	&"terrain_changed": [&"terrain", "{thing} covers the ring", "The ring is bare again"],
	&"form_changed": [&"form", "{name} becomes {thing}", "{name} is back to normal"],
}
## Events that say all in their own fields.
const PLAIN: Dictionary[StringName, String] = {
	&"charges_changed": "{name}'s charges: {charges}",
	&"card_value_changed": "{name}'s {from} counts as {to}",
	&"rerolled": "{name} rolls again: {value}",
	&"redrawn": "{name} swaps cards: {count}",
}

var _terms: PowerTerms
var _players: Array[BattleSeat]
var _words := Wording.new()


func _init(terms: PowerTerms, players: Array[BattleSeat]) -> void:
	_terms = terms
	_players = players


## [param source] is the manager that is announcing [param event].
func line(event: Dictionary, source: BattleManager) -> Dictionary:
	var told := {}
	match event.kind:
		&"used":
			told = _use(event)
		&"damaged", &"blocked", &"healed":
			told = _blow(event)
		&"teleported":
			told = _told(tr("{name} jumps to {thing}"), event, _rock(event.to))
		&"mark_changed" when event.rock == -1:
			told = _told(tr("{name}'s mark is gone"), event)
		&"mark_changed":
			told = _told(tr("{name} marks a rock: {thing}"), event, _rock(event.rock))
		&"item_spent":
			told = _told(tr("{thing}: {left} left"), event, _terms.note(&"item", event.item))
		&"focus_changed" when event.seat == source.get_view(-1).active_seat:
			told = _told(tr("{name}'s focus: {focus}"), event, {icon = PowerLook.FOCUS})
		&"state_changed" when not _is_opening(source.get_view(-1)):
			var facts := event.merged({state = _terms.state_name(event.ability, event.state)}, true)
			told = _told(
				tr("{name}'s {thing}: {state}"), facts, _terms.note(&"ability", event.ability)
			)
		var kind when kind in CHANGES:
			told = _change(event)
		var kind when kind in PLAIN:
			told = _told(tr(PLAIN[kind]), event, {icon = DIE} if kind == &"rerolled" else {})
	return told


## The name of the beast or the rock that [param use] is aimed at.
func target_name(use: Dictionary, target: int) -> String:
	return _rock(target).name if use.request == &"rock" else _words.player(_players[target])


func _use(event: Dictionary) -> Dictionary:
	var note := _terms.note(event.usable, event.id)
	if event.request != &"target":
		return _told(tr("{name} uses {thing}"), event, note)
	var facts := event.merged({rival = target_name(event, event.target)})
	return _told(tr("{name} uses {thing} on {rival}"), facts, note)


func _blow(event: Dictionary) -> Dictionary:
	var cause := _terms.cause_note(event)
	var sentence := tr("{thing} hurts {name}: -{amount}") if cause else tr("{name} takes {amount}")
	var heals: bool = event.kind == &"healed"
	if heals:
		sentence = tr("{thing} heals {name}: +{amount}") if cause else tr("{name} regains {amount}")
	elif event.kind == &"blocked":
		sentence = tr("{thing} protects {name}") if cause else tr("{name} takes no damage")
	elif not cause and event.by != -1:
		sentence = tr("{name} takes {amount} from {rival}")
		event = event.merged({rival = _words.player(_players[event.by])})
	return _told(sentence, event, cause.merged({icon = HealthBar.FULL if heals else BLOW}))


func _change(event: Dictionary) -> Dictionary:
	var kind: StringName = CHANGES[event.kind][0]
	if event[kind] == &"":
		return _told(tr(CHANGES[event.kind][2]), event)
	var sentence := tr(CHANGES[event.kind][1])
	if kind == &"status" and event.seat == -1:
		sentence = tr("{thing} begins") if event.kind == &"status_added" else tr("{thing} ends")
	var told := _told(sentence, event, _terms.note(kind, event[kind]))
	if event.get("rounds", 0) > 0:
		told.words += " (%s)" % _terms.time(event.rounds)
	return told


## Abilities enter their first states before anyone has had a turn.
func _is_opening(view: Dictionary) -> bool:
	var has_begun: bool = view.players.any(func(state: Dictionary) -> bool: return state.has_acted)
	return view.round <= 1 and view.active_seat == -1 and not has_begun


func _rock(rock: int) -> Dictionary:
	return {name = _words.element(BattleRules.rock_element(rock))}


func _told(sentence: String, event: Dictionary, thing := {}) -> Dictionary:
	var facts := event.merged({thing = thing.get("name", "")})
	if event.get("seat", -1) != -1:
		facts.name = _words.player(_players[event.seat])
	return {words = sentence.format(facts), icon = thing.get("icon", PowerLook.ICON)}
