class_name MatchChoices
extends RefCounted
## Everything chosen in the match set-up.

const FEWEST_SEATS := 2
const MOST_SEATS := 4
## Each key is a static method of [BattleRules], and what the profile stores.
const PRESETS: Dictionary[String, Dictionary] = {
	"standard":
	{
		title = "Standard",
		summary = "The lead moves on each round, and sitting out swaps your lowest card.",
	},
	"classic":
	{
		title = "Classic",
		summary = "The same player leads every round, and sitting out keeps your hand as it is.",
	},
	"powers":
	{
		title = "Powers",
		summary = "Each beast has an ability and a bag of items, to use before it rolls.",
	},
}
const BEAST_NAMES: Dictionary[StringName, String] = {
	&"bear": "Bear",
	&"condor": "Condor",
	&"chameleon": "Chameleon",
	&"frog": "Frog",
}

var preset := "standard"
var seat_count := MOST_SEATS
## Whether the first two seats play against the last two. It counts only with all four.
var teams := false
## Always [constant MOST_SEATS], so that a seat that is dropped comes back as it was.
var seats: Array[SeatChoice] = []


func _init() -> void:
	for index in MOST_SEATS:
		seats.append(SeatChoice.new())
		seats[index].species = Beast.SPECIES[index]
	seats[0].played_by = "human"


static func is_sound(fields: Dictionary) -> bool:
	return (
		fields.get("preset") is String
		and fields.preset in PRESETS
		and StoredRecord.is_between(fields.get("seat_count"), FEWEST_SEATS, MOST_SEATS)
		and fields.get("teams", false) is bool
		and fields.get("seats") is Array
		and fields.seats.size() == MOST_SEATS
		and fields.seats.all(SeatChoice.is_sound)
	)


func to_fields() -> Dictionary:
	var listed := seats.map(func(seat: SeatChoice) -> Dictionary: return seat.to_fields())
	return {preset = preset, seat_count = seat_count, teams = teams, seats = listed}


## [param fields] must pass [method is_sound].
func take_fields(fields: Dictionary) -> void:
	preset = fields.preset
	seat_count = int(fields.seat_count)
	teams = fields.get("teams", false)
	for index in MOST_SEATS:
		seats[index].take_fields(fields.seats[index])


func rules() -> BattleRules:
	return ClassDB.class_call_static(&"BattleRules", preset)


func has_teams() -> bool:
	return teams and seat_count == MOST_SEATS


func battle_seats() -> Array[BattleSeat]:
	var seated: Array[BattleSeat] = []
	for index in seat_count:
		seated.append(seats[index].to_seat(shown_name(index)))
		if has_teams():
			seated[index].side = 0 if index < FEWEST_SEATS else 1
	return seated


func shown_name(index: int) -> String:
	return seats[index].player_name if seats[index].player_name else default_name(index)


## In the player's language. A bot is named after its beast, and numbered if it has a twin.
func default_name(index: int) -> String:
	var seat := seats[index]
	if seat.is_human():
		return tr("Player {number}").format({number = index + 1})
	var beast := tr(BEAST_NAMES[seat.species])
	var twins := seats.slice(0, seat_count).filter(
		func(other: SeatChoice) -> bool:
			return other != seat and not other.is_human() and other.species == seat.species
	)
	return "%s %d" % [beast, index + 1] if twins else beast
