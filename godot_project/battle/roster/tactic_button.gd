class_name TacticButton
extends SoundingButton
## A tactic, or one way to try it: what it is, and its odds or what rules it out.

const UNAVAILABLE := Color(0.7, 0.74, 0.78, 0.6)

@onready var title: FittedLabel = %Title
@onready var detail: FittedLabel = %Detail


## [param offer] is [code]{icon, title, detail, is_open}[/code], translated. It may add a
## [code]beast[/code] of a roster, whose health is shown, or a [code]percent[/code].
func show_offer(offer: Dictionary) -> void:
	disabled = not offer.is_open
	accessibility_name = offer.title
	accessibility_description = offer.detail
	title.show_text(offer.title)
	detail.show_text(offer.detail)
	detail.self_modulate = Color.WHITE if offer.is_open else Palette.MIST
	%Icon.texture = offer.icon
	for part: Control in [%Icon, title, %Health]:
		part.modulate = Color.WHITE if offer.is_open else UNAVAILABLE
	%Health.visible = offer.has("beast")
	if offer.has("beast"):
		%Health.show_health(offer.beast.health, offer.beast.max_health)
	%Odds.visible = offer.has("percent")
	%Odds.text = "%d%%" % offer.get("percent", 0)


func widen_icon(width: float) -> void:
	%Icon.custom_minimum_size.x = width
