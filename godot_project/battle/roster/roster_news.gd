class_name RosterNews
extends RefCounted
## Puts party events and tactics into the player's language.

const ICONS: Dictionary[StringName, Texture2D] = {
	&"switch": preload("switch.svg"),
	&"flee": preload("flee.svg"),
	&"befriend": preload("befriend.svg"),
}
const REASONS: Dictionary[StringName, String] = {
	&"already_in_ring": "In the ring",
	&"beast_has_fallen": "Has fallen",
	&"just_switched": "Just switched",
	&"not_wild": "Wild beasts only",
	&"not_the_player": "Not for this seat",
}

var _terms: PowerTerms
var _players: Array[BattleSeat]
var _words := Wording.new()


func _init(terms: PowerTerms, players: Array[BattleSeat]) -> void:
	_terms = terms
	_players = players


## As [code]{words, icon}[/code]; empty for an event that the one before or after it speaks for.
func line(event: Dictionary, view: Dictionary) -> Dictionary:
	var roster: Array = view.players[event.seat].roster
	var facts := event.merged({name = _words.player(_players[event.seat])})
	if event.has("target"):
		facts.rival = _words.player(_players[event.target])
	var sentence := ""
	var icon := ICONS[&"befriend"]
	match event.kind:
		&"fell":
			facts.beast = beast_name(roster[event.beast])
			sentence = tr("{name}'s {beast} falls")
			icon = HealthBar.LOST
		&"switched":
			facts.beast = beast_name(roster[event.to])
			sentence = tr("{name} sends in {beast}")
			icon = ICONS[&"switch"]
		&"flee_tried" when not event.escaped:
			sentence = tr("{name} fails to flee")
			icon = ICONS[&"flee"]
		&"left" when event.exit == &"fled":
			sentence = tr("{name} gets away")
			icon = ICONS[&"flee"]
		&"charm_offered":
			var charm := _terms.note(&"item", event.charm)
			facts.thing = charm.name
			sentence = tr("{name} offers {thing} to {rival}")
			icon = charm.icon
		&"charm_checked" when not event.passed:
			sentence = tr("{rival} breaks free")
		&"befriended":
			sentence = tr("{rival} joins {name}!") if event.joined else tr("{rival} trusts {name}!")
	return {words = sentence.format(facts), icon = icon} if sentence else {}


## [param beast] is one of a roster in the view.
func beast_name(beast: Dictionary) -> String:
	return _terms.note(&"species", beast.species).name


## The name of its ability, if it has one, and its speed.
func beast_traits(beast: Dictionary) -> String:
	var ability: StringName = _terms.note(&"species", beast.species).ability
	var speed := tr("Speed {speed}").format(beast)
	return "%s · %s" % [_terms.note(&"ability", ability).name, speed] if ability else speed


func chance(percent: int) -> String:
	return tr("{percent}% chance").format({percent = percent})


## Why [param tactic], from [method BattleManager.get_tactics], cannot be tried.
func reason(tactic: Dictionary) -> String:
	return tr(REASONS.get(tactic.reason.code, "You cannot do that now."))


## [param tactic] as a hint's advice.
func advice(tactic: Dictionary, view: Dictionary) -> String:
	match tactic.kind:
		&"switch":
			var beast: Dictionary = view.players[tactic.seat].roster[tactic.beast]
			return tr("Switch to {beast}").format({beast = beast_name(beast)})
		&"befriend":
			var rival := _words.player(_players[tactic.target])
			var charm: String = _terms.note(&"item", tactic.charm).name
			return tr("Befriend {rival} with {thing}").format({thing = charm, rival = rival})
	return tr("Flee")
