extends "powers_case.gd"
## The parts as resources: what they export, what they refuse, and the preset made of them.

const KINDS := {"BattleEffect": "effect", "BattleCheck": "check", "BattleAbilityState": "state"}


func shown(part: Resource) -> Dictionary:
	var found := {}
	for property in part.get_property_list():
		if property.usage & PROPERTY_USAGE_EDITOR:
			found[property.name] = property
	return found


func of_kind(type: String, kind: StringName) -> Resource:
	var part: Resource = ClassDB.instantiate(type)
	part.kind = kind
	return part


func status_with(id: StringName, effects: Array) -> BattleStatus:
	var status := BattleStatus.new()
	status.id = id
	status.effects = effects
	return status


func removal_of(status: BattleStatus) -> BattleEffect:
	var effect: BattleEffect = of_kind("BattleEffect", &"remove_status")
	effect.status = status
	return effect


## What the rules say of a set whose one ability holds [param part].
func problem_with(part: Resource) -> String:
	var state: Resource = part if part is BattleAbilityState else null
	if not state:
		state = of_kind("BattleAbilityState", &"wait_for_use")
		state.set("effects" if part is BattleEffect else "leave_when", [part])
	var rest := of_kind("BattleAbilityState", &"wait_for_use")
	rest.id = &"rest"
	rest.next = &"rest"
	state.id = &"tried"
	state.next = &"rest"
	state.timeout = &"rest"
	var ability := BattleAbility.new()
	ability.id = &"trial"
	ability.states = [state, rest]
	return ability.get_problem()


func test_the_exported_json_is_fresh():
	var is_fresh := BattleRules.powers().power_set.to_json() == Page.text("rust/rules/powers.json")
	check(is_fresh, "rust/rules/powers.json is stale: run `cargo xtask powers`")


func test_every_kind_has_the_fields_and_defaults_of_the_reference_and_the_ranges_of_the_rules():
	for type in KINDS:
		var table := Page.text("docs/powers.md").get_slice("| %s kind |" % KINDS[type], 1)
		var rows := Array(table.get_slice("\n\n", 0).split("\n")).slice(2)
		var blank := shown(ClassDB.instantiate(type))
		var kinds := rows.map(func(row): return row.get_slice("`", 1))
		check_eq(Array(blank.kind.hint_string.split(",")), kinds)
		for row in rows:
			var part := of_kind(type, row.get_slice("`", 1))
			if "status" in part:
				part.status = status_with(&"wet", [])
			var own := shown(part)
			for field in own.keys().filter(func(each): return each not in blank):
				check("`%s`" % field in row.get_slice("|", 2), "%s in %s" % [field, row])
				if own[field].type == TYPE_INT:
					check("`%s` (%d)" % [field, part.get(field)] in row, field + row)
			for field in own.values().filter(func(each): return each.type == TYPE_INT):
				_check_range(part, field)


func _check_range(part: Resource, field: Dictionary):
	var initial: int = part.get(field.name)
	for end in 2:
		var bound := int(field.hint_string.get_slice(",", end))
		part.set(field.name, bound)
		check_eq(problem_with(part), "", part.kind)
		part.set(field.name, bound + [-1, 1][end])
		check("must be from" in problem_with(part), "%s.%s" % [part.kind, field.name])
	part.set(field.name, initial)


func test_numbers_survive_a_change_of_kind_and_a_file():
	var effect := of_kind("BattleEffect", &"damage")
	effect.kind = &"damage_taken"
	check_eq([effect.amount, effect.percent], [0, 100])
	effect.amount = 3
	effect.kind = &"damage_dealt"
	check_eq(effect.amount, 3)
	for amount in [0, 1]:
		effect.amount = amount
		effect.percent = amount
		ResourceSaver.save(effect, "user://effect.tres")
		var loaded := ResourceLoader.load(
			"user://effect.tres", "", ResourceLoader.CACHE_MODE_IGNORE
		)
		check_eq([loaded.amount, loaded.percent], [amount, amount])


func test_a_broken_ability_is_refused_by_name():
	var flaws := {
		"it has no states": func(ability): ability.states = [],
		"there is no state `redy`": func(ability): ability.states[1].next = &"redy",
		"the slot is empty": func(ability): ability.states[1].effects.append(null),
		"missing field `kind`": func(ability): ability.states[1].effects = [BattleEffect.new()],
		"a loop that takes no time": _loop_at_once,
	}
	var manager := started([HUMAN, EASY])
	for cause in flaws:
		manager.rules = BattleRules.powers()
		var ability := manager.rules.power_set.species[0].ability
		flaws[cause].call(ability)
		check_refused(manager, manager.start_battle, "invalid_powers", cause)
		check("ability `roar`" in manager.get_refusal_message())
		check(ability.get_problem().begins_with("ability `roar`"), ability.get_problem())


func _loop_at_once(ability):
	ability.states[1].length = 0
	ability.states[1].next = ability.states[1].id


func test_a_circle_of_links_is_refused_and_a_stand_in_breaks_it():
	var powers := BattlePowers.new()
	var shell := status_with(&"shell", [])
	shell.effects = [removal_of(shell)]
	powers.statuses = [shell]
	check("`shell` > `shell`: its links lead back" in powers.get_problem(), powers.get_problem())
	shell.effects[0].status = status_with(&"shell", [])
	check_eq(JSON.parse_string(powers.to_json()).statuses.size(), 1)

	var rules := BattleRules.new()
	rules.power_set = powers
	var loaded := BattleRules.new()
	check_eq(loaded.load_json(rules.to_json()), &"")
	check_eq(loaded.to_json(), rules.to_json())


func test_enormous_graphs_are_refused():
	var deep := status_with(&"end", [])
	for index in 200:
		deep = status_with("link_%d" % index, [removal_of(deep)])
	check("nested more than 64 deep" in deep.get_problem())

	var effect := of_kind("BattleEffect", &"heal")
	effect.when = range(200).map(func(_index): return of_kind("BattleCheck", &"not_hurt"))
	var wide := status_with(&"wide", range(200).map(func(_index): return effect))
	check("`wide`: there are over 10000 parts" in wide.get_problem(), wide.get_problem())


func test_two_different_parts_cannot_share_an_id():
	var powers := BattleRules.powers().power_set
	var rival := status_with(&"burn", [of_kind("BattleEffect", &"heal")])
	powers.items[0].effects.append(removal_of(rival))
	check_eq(powers.get_problem(), "statuses `burn`: another entry has the same id")


func test_rules_keep_their_powers_through_json():
	var rules := BattleRules.new()
	var json := BattleRules.powers().to_json()
	check_eq(rules.load_json(json), &"")
	check_eq(rules.to_json(), json)
	expect_error("in `health`")
	check_eq(rules.load_json(json.replace('"health": 5', '"health": 0')), &"bad_rules_file")
	check(rules.get_refusal_message().ends_with("but is 0"))
	expect_error("there is no state `redy`")
	check_eq(rules.load_json(json.replace('"next": "ready"', '"next": "redy"')), &"invalid_powers")
	check_eq(rules.to_json(), json)


func test_an_array_takes_only_its_own_parts():
	expect_error("only an array of BattleEffect")
	var status := status_with(&"wet", [BattleCheck.new()])
	check_eq(status.effects, [])
