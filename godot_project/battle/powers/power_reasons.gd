class_name PowerReasons
extends RefCounted
## Says why an ability or an item cannot be used.

const LINES: Dictionary[StringName, String] = {
	&"not_your_turn": "Use it before you roll",
	&"no_ability": "This beast has no ability",
	&"no_item": "You have none left",
	&"not_ready": "It is not ready",
	&"already_used": "Already used this turn",
	&"no_charges": "No charges left",
	&"cooldown": "Ready again in {time}",
	&"not_enough_focus": "Needs {needed} focus; you have {focus}",
	&"out_of_range": "No target from {min} to {max} rocks away",
	&"invalid_target": "Nobody can be targeted",
	&"wrong_rock": "Needs a rock of this kind: {thing}",
	&"recently_hurt": "Not so soon after being hurt",
	&"has_status": "Prevented by {thing}",
	&"lacks_status": "Needs {thing}",
	&"not_wounded": "Needs at least {amount} lost health",
	&"wrong_card": "Needs a played card of this kind: {thing}",
	&"wrong_roll": "Needs a roll from {min} to {max}",
	&"wrong_weather": "Needs {thing}",
	&"wrong_terrain": "Needs {thing}",
	&"wrong_form": "Needs {thing}",
}
## For a check that names no weather, terrain or form in particular.
const UNNAMED: Dictionary[StringName, String] = {
	&"weather": "The weather does not allow it",
	&"terrain": "The terrain does not allow it",
	&"form": "This form does not allow it",
}


## [param reason] is a usable's. It is empty, like the answer, if nothing is in the way.
func explain(reason: Dictionary, terms: PowerTerms) -> String:
	if reason.is_empty():
		return ""
	if reason.code == &"out_of_range" and reason.min == 0:
		return tr("No target within {max} rocks").format(reason)
	var facts := reason.merged({time = terms.time(reason.get("rounds", 0))})
	if reason.has("element"):
		facts.thing = Wording.new().element(reason.element)
	for kind: StringName in [&"status", &"weather", &"terrain", &"form"]:
		if reason.has(kind):
			if reason[kind] == &"":
				return tr(UNNAMED[kind])
			facts.thing = terms.note(kind, reason[kind]).name
	var code: StringName = &"has_status" if reason.get("negate", false) else reason.code
	return tr(LINES.get(code, "You cannot do that now.")).format(facts)
