class_name Reserve
extends Panel
## A tab on a player's panel for one beast that waits its turn, or has fallen.

const FALLEN := Color(0.4, 0.44, 0.48)

## One of a roster in the view; empty for none.
var beast := {}


func show_beast(shown: Dictionary, seat: int) -> void:
	beast = shown
	visible = not beast.is_empty()
	if visible:
		var is_standing: bool = beast.health > 0
		%Portrait.show_beast(seat, beast.species, beast.skin)
		%Portrait.modulate = Color.WHITE if is_standing else FALLEN
		%Heart.texture = HealthBar.FULL if is_standing else HealthBar.LOST
		%Health.text = str(beast.health) if is_standing else ""
