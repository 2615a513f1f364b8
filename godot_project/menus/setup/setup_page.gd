class_name SetupPage
extends MenuPage
## The match set-up. It edits [code]PlayerStats.choices[/code], and saves each change.

## The seat being edited.
var _selected := 0

var _choices: MatchChoices:
	get:
		return PlayerStats.choices
var _seat: SeatChoice:
	get:
		return _choices.seats[_selected]


func _ready() -> void:
	%Preset.options = MatchChoices.PRESETS.values().map(
		func(preset: Dictionary) -> String: return preset.title
	)
	%Species.options = Beast.SPECIES.map(
		func(species: StringName) -> String: return MatchChoices.BEAST_NAMES[species]
	)
	for tab: SeatTab in %Tabs.get_children():
		tab.pressed.connect(_on_tab_pressed.bind(tab.get_index()))


func _refresh() -> void:
	_selected = mini(_selected, _choices.seat_count - 1)
	var players := _choices.battle_seats()
	for tab: SeatTab in %Tabs.get_children():
		var index := tab.get_index()
		tab.set_pressed_no_signal(index == _selected)
		if index < players.size():
			var role := SeatChoice.PLAYERS.find(_choices.seats[index].played_by)
			tab.show_player(index, players[index], %PlayedBy.options[role])
		else:
			tab.show_empty()
	%NameValue.show_text(players[_selected].player_name)
	%PlayedBy.index = SeatChoice.PLAYERS.find(_seat.played_by)
	%Species.index = Beast.SPECIES.find(_seat.species)
	%Skin.options = range(Beast.skin_count(_seat.species)).map(
		func(skin: int) -> String: return Beast.skin_name(_seat.species, skin)
	)
	%Skin.index = _seat.skin
	%Preview.show_beast(_seat.species, _seat.skin, Palette.SEATS[_selected])
	%SeatCount.index = _choices.seat_count - MatchChoices.FEWEST_SEATS + int(_choices.has_teams())
	%Preset.index = MatchChoices.PRESETS.keys().find(_choices.preset)
	%Summary.text = MatchChoices.PRESETS[_choices.preset].summary
	_show_ability()
	%Name.focus_neighbor_top = %Tabs.get_child(_selected).get_path()


func _show_ability() -> void:
	var notes: Array[Dictionary] = []
	var powers := _choices.rules().power_set
	for species: BattleSpecies in powers.species if powers else []:
		if species.id == _seat.species and species.ability:
			notes.append(PowerTerms.resource_note(species.ability))
	%Ability.show_notes(notes)


func _change(target: Object, property: StringName, value: Variant) -> void:
	target.set(property, value)
	PlayerStats.remember()
	_refresh()


func _start() -> void:
	SceneManager.go_to_battle(BattlePlan.new_match(_choices.rules(), _choices.battle_seats()))


## An empty seat's tab adds a player.
func _on_tab_pressed(index: int) -> void:
	_selected = mini(index, _choices.seat_count)
	_change(_choices, &"seat_count", maxi(_choices.seat_count, _selected + 1))


func _on_name_pressed() -> void:
	%NameDialog.ask(_seat.player_name, _choices.default_name(_selected))


func _on_name_entered(player_name: String) -> void:
	_change(_seat, &"player_name", player_name)


func _on_played_by_stepped(index: int) -> void:
	_change(_seat, &"played_by", SeatChoice.PLAYERS[index])


func _on_species_stepped(index: int) -> void:
	_seat.skin = 0
	_change(_seat, &"species", Beast.SPECIES[index])


func _on_skin_stepped(index: int) -> void:
	_change(_seat, &"skin", index)


func _on_seat_count_stepped(index: int) -> void:
	var count := MatchChoices.FEWEST_SEATS + index
	# The last option comes after the largest count.
	_choices.teams = count > MatchChoices.MOST_SEATS
	_change(_choices, &"seat_count", mini(count, MatchChoices.MOST_SEATS))


func _on_preset_stepped(index: int) -> void:
	_change(_choices, &"preset", MatchChoices.PRESETS.keys()[index])


func _on_start_pressed() -> void:
	if SavedMatches.current():
		%Abandon.show()
	else:
		_start()
