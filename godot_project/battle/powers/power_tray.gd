class_name PowerTray
extends PanelContainer
## The ability and the items of the beast whose hand is on screen.

## [param item] is empty for the ability.
signal pressed(item: StringName)
## A button was made, which may want a tooltip.
signal button_added(button: Button)

const ITEM_BUTTON := preload("item_button.tscn")
const FEWEST_COLUMNS := 4

## What each button stands for, as [method BattleManager.get_usables] has it.
var usables: Dictionary[Button, Dictionary] = {}

@onready var ability: AbilityWidget = %Ability
@onready var items: GridContainer = %Items


func _ready() -> void:
	ability.button.pressed.connect(pressed.emit.bind(&""))


## Unless [param is_open], nothing can be pressed.
func show_usables(listed: Array, state: Dictionary, terms: PowerTerms, is_open: bool) -> void:
	var carried := listed.filter(func(usable: Dictionary) -> bool: return usable.usable == &"item")
	usables.clear()
	_make_buttons(carried.size())
	ability.show_fixed(state, terms.ability_note(state.ability) if state.ability else {})
	for usable: Dictionary in listed:
		var is_enabled: bool = is_open and usable.reason.is_empty()
		if usable.usable == &"item":
			var button: ItemButton = items.get_child(carried.find(usable))
			button.show_item(usable, terms.note(&"item", usable.id), is_enabled)
			usables[button] = usable
		elif state.ability:
			var words := terms.state_line(state.ability)
			if state.ability.waits_for_use:
				words = _offer_words(usable, state.ability, terms)
			ability.show_state(state.ability, words, is_enabled)
			usables[ability.button] = usable
	for button in usables:
		button.focus_mode = FOCUS_ALL if is_open else FOCUS_NONE
	%KeyCap.visible = is_open and not carried.is_empty()
	show()


## Null if there is none.
func button_for(item: StringName) -> Button:
	for button in usables:
		if usables[button].item == item:
			return button
	return null


func _offer_words(usable: Dictionary, active: Dictionary, terms: PowerTerms) -> String:
	if usable.reason:
		return PowerReasons.new().explain(usable.reason, terms)
	if active.countdown.is_empty():
		return tr("Use")
	return "%s · %s" % [tr("Use"), terms.time(active.countdown.left, active.countdown.unit)]


func _make_buttons(count: int) -> void:
	while items.get_child_count() > count:
		# It may be the one whose press has just spent the last of an item.
		var spare := items.get_child(-1)
		items.remove_child(spare)
		spare.queue_free()
	while items.get_child_count() < count:
		var button: ItemButton = ITEM_BUTTON.instantiate()
		items.add_child(button)
		button.pressed.connect(func() -> void: pressed.emit(usables[button].item))
		button_added.emit(button)
	items.columns = maxi(FEWEST_COLUMNS, ceili(count / 2.0))
