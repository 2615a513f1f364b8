class_name ItemButton
extends SoundingButton
## One kind of item, with how many are carried and the focus it costs.

const UNAVAILABLE := Color(0.62, 0.66, 0.7, 0.75)
const USED_UP := Color(0.2, 0.24, 0.28, 0.5)


func show_item(usable: Dictionary, note: Dictionary, is_enabled: bool) -> void:
	disabled = not is_enabled
	accessibility_name = note.name
	%Icon.texture = note.icon
	%Icon.modulate = Color.WHITE if is_enabled else UNAVAILABLE
	if usable.count == 0:
		%Icon.modulate = USED_UP
	%Count.text = str(usable.count) if usable.count > 1 else ""
	var cost: int = usable.focus_cost if usable.count > 0 else 0
	%Cost.show_amount(cost, cost)
