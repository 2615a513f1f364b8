extends "../encounters/encounter_case.gd"
## The addon's own powers: their copies, a designer's edits, and their icons.

const FOLDER := "res://addons/beast_battle/powers/"


## Every resource that [param value] leads to, once.
func parts_of(value: Variant, found := []) -> Array:
	if value is Array:
		for entry in value:
			parts_of(entry, found)
	elif value is Resource and value not in found:
		found.append(value)
		for property in value.get_property_list():
			parts_of(value.get(property.name), found)
	return found


func icon_of_potion(icon: String) -> Texture2D:
	var manager := manager_of([HUMAN, HUMAN])
	manager.rules = BattleRules.new()
	var powers := {"species": [{"id": "bear"}], "items": [{"id": "potion", "icon": icon}]}
	manager.rules.load_json(JSON.stringify({"powers": powers}))
	play(manager)
	return manager.get_definition(&"item", &"potion").icon


func test_its_files_are_read_before_anyone_asks():
	check(ResourceLoader.has_cached(FOLDER + "powers.tres"))


func test_a_copy_is_equal_links_alike_and_shares_nothing():
	var original: BattlePowers = load(FOLDER + "powers.tres")
	var copy := BattleRules.powers().power_set
	check_eq(copy.to_json(), original.to_json())
	var names := func(part): return [part.get_class(), part.resource_name]
	check_eq(parts_of(copy).map(names), parts_of(original).map(names))
	var theirs := parts_of(original) + parts_of(BattleRules.powers())
	check_eq(parts_of(copy).filter(func(part): return part in theirs), [])

	var json := copy.to_json()
	copy.species[0].ability.states[0].chain.checks.clear()
	copy.kit.clear()
	check_eq(BattleRules.powers().power_set.to_json(), json)


func test_a_copy_keeps_an_effect_that_leads_back_to_itself():
	var original: BattlePowers = load(FOLDER + "powers.tres")
	var effect := BattleEffect.new()
	effect.status = BattleStatus.new()
	effect.status.effects = [effect]
	original.items[1].effects.append(effect)
	var rules := BattleRules.powers()
	original.items[1].effects.pop_back()
	effect.status = null
	var copied: BattleEffect = rules.power_set.items[1].effects[-1]
	check(copied != effect and copied.status.effects == [copied])
	copied.status = null


func test_a_copied_state_still_offers_its_neighbours():
	var rules := BattleRules.powers()
	var states := rules.power_set.species[0].ability.states
	var next := states[0].get_property_list().filter(func(it): return it.name == "next")
	check_eq(next[0].hint_string, ",".join(states.map(func(state): return state.id)))


func test_an_edit_shows_in_the_next_copy_and_the_next_encounter():
	var potion: BattleItem = load(FOLDER + "items/potion.tres")
	var kept := potion.display_name
	for title in ["Elixir", kept]:
		potion.display_name = title
		check_eq(BattleRules.powers().power_set.items[1].display_name, title)
		check_eq(meet(wild()).get_definition(&"item", &"potion").name, title)


func test_a_copy_keeps_a_designers_script_and_metadata():
	var original: BattlePowers = load(FOLDER + "powers.tres")
	var item: BattleItem = Page.compile("extends BattleItem\n@export var prices := [1]").new()
	item.prices = [40]
	item.chain = original.items[1].chain
	original.items.append(item)
	original.focus.set_meta("note", "tuned")
	var copy := BattleRules.powers().power_set
	original.items.pop_back()
	original.focus.remove_meta("note")
	item.prices.clear()
	check_eq([copy.items[-1].prices, copy.focus.get_meta("note")], [[40], "tuned"])
	check_eq(copy.items[-1].chain, copy.items[1].chain)


func test_an_icon_is_found_by_its_path_its_uid_or_its_place_in_the_addon():
	var path := FOLDER + "icons/potion.svg"
	for icon in [path, ResourceUID.path_to_uid(path), "res://old/powers/icons/potion.svg"]:
		check_eq(icon_of_potion(icon), load(path), icon)


func test_an_icon_is_never_anything_but_a_picture_of_the_project():
	var resource := ResourceUID.path_to_uid(FOLDER + "powers.tres")
	for icon in [resource, "uid://lost", "res://old/potion.svg", "user://powers/icons/potion.svg"]:
		check_eq(icon_of_potion(icon), null, icon)
