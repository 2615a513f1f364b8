class_name PowerTerms
extends RefCounted
## What one match's powers are called in the player's language, and notes that describe them.
## A note is [code]{icon, name, detail, description}[/code], for [PowerNotes] and [BadgeRow].

var _manager: BattleManager
var _known := {}


func _init(manager: BattleManager) -> void:
	_manager = manager


## For where no match is under way.
static func resource_note(ability: BattleAbility) -> Dictionary:
	return {
		icon = load(ability.icon) if ability.icon else PowerLook.ICON,
		name = ability.tr(ability.display_name),
		detail = "",
		description = ability.tr(ability.description),
	}


## [param kind] is one of [method BattleManager.get_definition]'s.
func note(kind: StringName, id: StringName) -> Dictionary:
	if [kind, id] not in _known:
		_known[[kind, id]] = _manager.get_definition(kind, id)
	var found: Dictionary = _known[[kind, id]]
	var shown := {
		name = tr(found.name),
		description = tr(found.description),
		icon = found.icon if found.icon else PowerLook.ICON,
		detail = "",
	}
	return found.merged(shown, true)


func state_name(ability: StringName, state: StringName) -> String:
	return tr(note(&"ability", ability).states[state].name)


func time(count: int, unit := &"rounds") -> String:
	var line := tr_n("{count} round", "{count} rounds", count)
	if unit == &"turns":
		line = tr_n("{count} turn", "{count} turns", count)
	return line.format({count = count})


## [param ability] is a view's. A state that waits for a use goes unnamed, since "Ready" would
## promise a use that its owner may be unable to pay for.
func state_line(ability: Dictionary) -> String:
	var parts := PackedStringArray()
	if not ability.waits_for_use:
		parts.append(state_name(ability.id, ability.state))
	if ability.countdown:
		parts.append(time(ability.countdown.left, ability.countdown.unit))
	return " · ".join(parts)


## Its number is the time left, and it is dim unless it waits for a use.
func ability_note(ability: Dictionary) -> Dictionary:
	var made := note(&"ability", ability.id)
	made.detail = state_line(ability)
	made.number = ability.countdown.get("left", 0)
	made.is_dim = not ability.waits_for_use
	if ability.max_charges > 0:
		made.description += "\n" + tr("Charges: {charges} of {max_charges}").format(ability)
	if ability.recharge_in > 0:
		made.description += " · " + tr("next in {time}").format({time = time(ability.recharge_in)})
	return made


## [param usable] is from [method BattleManager.get_usables].
func usable_note(usable: Dictionary, state: Dictionary) -> Dictionary:
	var is_item: bool = usable.usable == &"item"
	var made := note(&"item", usable.id) if is_item else ability_note(state.ability)
	if is_item:
		made.detail = "×%d" % usable.count
	if usable.focus_cost > 0:
		made.description += "\n" + tr("Costs {focus_cost} focus").format(usable)
	return made


func focus_note(state: Dictionary) -> Dictionary:
	return {
		icon = PowerLook.FOCUS,
		name = tr("Focus"),
		detail = "%d / %d" % [state.focus, state.max_focus],
		description = "",
	}


func bag_note(state: Dictionary) -> Dictionary:
	var names := PackedStringArray()
	var total := 0
	for item: Dictionary in state.items:
		total += item.count
		if item.count > 0:
			var title: String = note(&"item", item.id).name
			names.append(title if item.count == 1 else "%s ×%d" % [title, item.count])
	return {
		icon = PowerLook.BAG,
		name = tr("Items"),
		detail = str(total),
		description = ", ".join(names),
		number = total,
		is_dim = total == 0,
	}


## What [param holder], a view's player or its arena, is under.
func held_notes(holder: Dictionary) -> Array[Dictionary]:
	var notes: Array[Dictionary] = []
	for kind: StringName in [&"form", &"weather", &"terrain"]:
		if not holder.get(kind, {}).is_empty():
			notes.append(_held_note(kind, holder[kind]))
	for status: Dictionary in holder.statuses:
		notes.append(_held_note(&"status", status))
	return notes


## The ability, the items and whatever a view's player is under.
func beast_notes(state: Dictionary) -> Array[Dictionary]:
	var notes: Array[Dictionary] = []
	if not state.ability.is_empty():
		notes.append(ability_note(state.ability))
	notes.append(bag_note(state))
	notes.append_array(held_notes(state))
	return notes


## What brought a damaged, blocked or healed event about; empty for a clash or a script.
func cause_note(event: Dictionary) -> Dictionary:
	var id: StringName = event.get(event.cause, &"")
	return {} if id == &"" else note(event.cause, id)


func _held_note(kind: StringName, held: Dictionary) -> Dictionary:
	var made := note(kind, held.id)
	made.number = held.rounds
	if held.rounds > 0:
		made.detail = time(held.rounds)
	return made
