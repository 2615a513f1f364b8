class_name SeatChoice
extends RefCounted
## One seat as it was chosen in the match set-up.

const MOST_NAME_CHARACTERS := 24
## Who can play a seat, as files name them.
const PLAYERS: Array[String] = ["human", "easy", "normal", "hard"]
const DIFFICULTIES := {easy = BattleBot.EASY, normal = BattleBot.NORMAL, hard = BattleBot.HARD}

## As typed; empty for the default name.
var player_name := ""
var species := &"bear"
var skin := 0
## One of [constant PLAYERS].
var played_by := "normal"


static func is_sound(fields: Variant) -> bool:
	return (
		fields is Dictionary
		and fields.get("name") is String
		and fields.name.length() <= MOST_NAME_CHARACTERS
		and fields.get("played_by") is String
		and fields.played_by in PLAYERS
		and fields.get("species") is String
		and StringName(fields.species) in Beast.SPECIES
		and StoredRecord.is_between(fields.get("skin"), 0, Beast.skin_count(fields.species) - 1)
	)


func is_human() -> bool:
	return played_by not in DIFFICULTIES


func to_fields() -> Dictionary:
	return {name = player_name, species = species, skin = skin, played_by = played_by}


## [param fields] must pass [method is_sound].
func take_fields(fields: Dictionary) -> void:
	player_name = fields.name
	species = fields.species
	skin = int(fields.skin)
	played_by = fields.played_by


func to_seat(shown_name: String) -> BattleSeat:
	var seat := BattleSeat.new()
	seat.player_name = shown_name
	seat.species = species
	seat.skin = skin
	if not is_human():
		seat.bot = BattleBot.new()
		seat.bot.difficulty = DIFFICULTIES[played_by]
	return seat
