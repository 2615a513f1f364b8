extends "powers_case.gd"
## A human's uses, from the list of what can be used to the events that follow.

const KIT := {
	"focus": {"start": 2},
	"kit":
	[
		{"item": "dart", "count": 2},
		{"item": "door"},
		{"item": "crown"},
		{"item": "tonic"},
		{"item": "bomb"},
	],
	"chains":
	[
		{
			"id": "aimed",
			"checks": [{"kind": "focus_cost"}, {"kind": "valid_target"}],
			"request": {"kind": "target", "confirm": true}
		},
		{
			"id": "to_fire",
			"checks": [{"kind": "rock_kind", "element": "fire", "of": "target"}],
			"request": {"kind": "rock"}
		},
		{"id": "dear", "checks": [{"kind": "focus_cost", "amount": 3}, {"kind": "wounded"}]},
	],
	"items":
	[
		{"id": "dart", "chain": "aimed", "effects": [{"kind": "damage", "to": "target"}]},
		{"id": "door", "chain": "to_fire", "effects": [{"kind": "teleport"}]},
		{"id": "crown", "name": "Crown", "effects": [{"kind": "change_form", "form": "king"}]},
		{"id": "tonic", "chain": "dear", "icon": "res://addons/beast_battle/editor/plugin.gd"},
		{"id": "bomb", "effects": [{"kind": "damage", "amount": 99}]},
	],
	"forms":
	[
		{
			"id": "king",
			"icon": "res://addons/beast_battle/icons/form.svg",
			"effects": [{"kind": "card_value", "amount": 9}, {"kind": "damage_dealt", "amount": 1}]
		}
	],
}

var manager: BattleManager
var seat: int
var asked: Array


func before_each():
	manager = defined(KIT)
	play(manager)
	seat = active(manager)
	asked = log_of(manager, [&"input_requested"])


func steps_asked() -> Array:
	manager.run_until_blocked()
	var steps := asked.map(func(entry): return entry[2])
	asked.clear()
	return steps


func test_a_target_is_chosen_and_confirmed_and_then_the_roll_is_asked_for_again():
	var events := log_of(manager, [&"power_event"])
	check_eq(manager.begin_use(&"dart"), &"")
	check_eq(steps_asked(), [&"target"])
	check_eq(Array(manager.get_pending_use().targets), [1 - seat])
	check_refused(manager, manager.choose_target.bind(seat), "invalid_target", "its targets are")
	check_refused(manager, manager.confirm_use, "wrong_step", "choose_target()")
	check_refused(manager, manager.roll_dice, "wrong_step", "cancel_use()")
	check_eq(manager.choose_target(1 - seat), &"")
	check_eq(steps_asked(), [&"confirm"])
	check_eq(events, [])
	check_eq(manager.confirm_use(), &"")
	check_eq(steps_asked(), [&"roll"])
	var kinds := events.map(func(entry): return entry[1].kind)
	check_eq(kinds, [&"used", &"focus_changed", &"item_spent", &"damaged"])
	check_eq([events[0][1].id, events[0][1].target], [&"dart", 1 - seat])
	check_eq([events[3][1].by, events[3][1].cause, events[3][1].item], [seat, &"item", &"dart"])
	check_eq([player_of(manager, 1 - seat).health, player_of(manager, seat).focus], [4, 1])
	check_eq([usable(manager, &"dart").count, manager.get_pending_use()], [1, {}])
	check_refused(manager, manager.begin_use.bind(&"dart"), "already_used", "this turn")


func test_a_rock_needs_no_confirmation_unless_the_chain_asks_for_one():
	manager.begin_use(&"door")
	check_eq(steps_asked(), [&"target_rock"])
	check_eq(Array(manager.get_pending_use().targets), [4, 10, 16])
	manager.choose_target(10)
	check_eq([steps_asked(), player_of(manager, seat).rock], [[&"roll"], 10])


func test_cancelling_costs_nothing():
	var before := manager.save_battle()
	manager.begin_use(&"door")
	manager.begin_use(&"dart")
	manager.choose_target(1 - seat)
	check_eq(steps_asked(), [&"confirm"])
	check_eq(manager.cancel_use(), &"")
	check_eq([steps_asked(), manager.save_battle()], [[&"roll"], before])
	check_refused(manager, manager.cancel_use, "wrong_step", "begin_use()")
	check_eq(manager.roll_dice(), &"")


func test_the_first_failed_check_gives_the_reason():
	var reason: Dictionary = usable(manager, &"tonic").reason
	check_eq([reason.code, reason.needed, reason.focus], [&"not_enough_focus", 3, 2])
	check_refused(manager, manager.begin_use.bind(&"tonic"), "not_enough_focus", "takes 3 focus")
	manager.apply_effect(seat, {"kind": "focus"})
	check_eq(usable(manager, &"tonic").reason.code, &"not_wounded")
	check_eq(manager.get_usables(1 - seat)[0].reason.code, &"not_your_turn")
	manager.run_until_blocked()
	check_refused(manager, manager.begin_use, "no_ability", "no ability")
	check_refused(manager, manager.begin_use.bind(&"spoon"), "no_item", "does not carry")


func test_a_use_can_end_the_match():
	var ends := log_of(manager, [&"player_eliminated", &"battle_ended"])
	manager.begin_use(&"bomb")
	check_eq(steps_asked(), [])
	check_eq(ends[0], [&"player_eliminated", seat])
	check_eq(ends[1][1][0], {"seat": 1 - seat, "rank": 1})


func test_an_effect_asks_again_only_if_it_changes_the_choices():
	manager.begin_use(&"dart")
	steps_asked()
	manager.apply_effect(seat, {"kind": "mark"})
	check_eq([steps_asked(), manager.get_pending_use().step], [[], &"target"])
	manager.apply_effect(seat, {"kind": "focus", "amount": -9})
	check_eq([steps_asked(), manager.get_pending_use()], [[&"roll"], {}])
	manager.roll_dice()
	steps_asked()
	manager.apply_effect(seat, {"kind": "teleport"}, 5)
	check_eq(steps_asked(), [&"rock"])
	check_eq(manager.valid_rocks()[0], 5 + manager.get_view(-1).roll)


func test_previews_and_verdicts_agree_under_modifiers():
	var clashes := log_of(manager, [&"round_resolved"])
	var decided := 0
	for match_seed in range(1, 13):
		manager.match_seed = match_seed
		play(manager)
		var first := active(manager)
		while active(manager) == first:
			answer(manager, manager.get_view(-1).step)
			manager.run_until_blocked()
		manager.begin_use(&"crown")
		manager.run_until_blocked()
		play_to(manager, &"rock")
		var rock := manager.valid_rocks()[0]
		if not player_of(manager, first).card or not manager.cards_for_rock(rock):
			continue
		var slot := manager.cards_for_rock(rock)[0]
		var preview := manager.preview_card(slot, rock)
		play_to(manager, &"card")
		check_eq(manager.preview_card(slot), preview)
		manager.play_card(slot)
		manager.run_until_blocked()
		check_eq(preview.value, 10)
		check_eq(5 - player_of(manager, first).health, preview.dealt)
		check_eq(5 - player_of(manager, 1 - first).health, preview.taken)
		preview.clashes[0].erase("damage")
		check_eq(clashes[-1][1], preview.clashes)
		decided += int(preview.dealt == 2)
	check(decided > 0)


func test_a_loaded_match_has_its_own_definitions_and_loads_only_pictures():
	var other := manager_of([])
	resume(other, manager.save_battle())
	check_eq(other.get_definition(&"item", &"crown").name, "Crown")
	check(other.get_definition(&"form", &"king").icon is Texture2D)
	check_eq(other.get_definition(&"item", &"tonic").icon, null)
	check_eq(other.get_definition(&"ability", &"crown"), {})
	check("defines no ability `crown`" in other.get_refusal_message())
	check_eq(other.get_rules_in_play().to_json(), manager.rules.to_json())


func test_bad_effects_are_refused():
	var bad := {
		"unknown variant": {"kind": "explode"},
		"from 1 to 99": {"kind": "heal", "amount": 0},
		"no status `wet`": {"kind": "add_status", "status": "wet"},
		"lasting": {"kind": "untargetable"},
		"needs a rock": {"kind": "teleport"},
		"a number or a name": {"kind": [self]},
		"a dictionary": null,
	}
	for cause in bad:
		check_refused(manager, manager.apply_effect.bind(0, bad[cause]), "invalid_powers", cause)
	check_refused(manager, manager.apply_effect.bind(2, {}), "no_such_seat", "seat 2")
	var effect := BattleEffect.new()
	effect.kind = &"damage"
	effect.amount = 2
	check_eq([manager.apply_effect(0, effect), player_of(manager, 0).health], [&"", 3])


func test_a_plain_match_has_no_trace_of_powers():
	var plain := started([HUMAN, HUMAN])
	check_eq(player_of(plain, 0).keys(), [&"health", &"rock", &"has_acted", &"card"])
	check_eq([plain.get_view(0).has("arena"), plain.get_usables(0)], [false, []])
	check_refused(plain, plain.begin_use, "no_powers", "no powers")
	check_refused(plain, plain.apply_effect.bind(0, {"kind": "heal"}), "no_powers", "no powers")
