class_name AbilityWidget
extends VBoxContainer
## An ability. The fixed part has its icon, name, charges and its owner's focus. The part for its
## active state is a button while that waits for a use, and a countdown while it lasts.

@onready var button: Button = %Use
@onready var countdown: ProgressBar = %Countdown


## [param state] is a view's player, and [param note] describes its ability, if it has one.
func show_fixed(state: Dictionary, note: Dictionary) -> void:
	%Icon.texture = note.get("icon", PowerLook.BAG)
	%Name.show_text(note.get("name", tr("Items")))
	%Focus.show_amount(state.focus, state.max_focus)
	%Charges.show_amount(state.ability.get("charges", 0), state.ability.get("max_charges", 0))
	%State.visible = not state.ability.is_empty()


## [param words] come translated: the offer, why it is closed, or the state and its time.
func show_state(ability: Dictionary, words: String, is_enabled: bool) -> void:
	button.disabled = not is_enabled
	button.accessibility_name = words
	%KeyCap.visible = is_enabled
	%Words.text = words
	%Words.theme_type_variation = &"OfferLabel" if is_enabled else &"SmallLabel"
	countdown.visible = not ability.waits_for_use
	countdown.max_value = ability.countdown.get("length", 1)
	countdown.value = ability.countdown.get("left", 1)
