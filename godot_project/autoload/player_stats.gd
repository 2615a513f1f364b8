extends Node
## The profile: the last choices of the match set-up. [member player_name], [member species] and
## [member skin] are those of its first human, and fill in a battle's blank human seat.

const VERSION := 1

var player_name: String
var species: StringName
var skin: int
## Call [method remember] after changing it.
var choices: MatchChoices

var _file: StoredRecord


func _ready() -> void:
	reload()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and choices:
		_follow_first_human()


## Starts afresh from the file in [member StoredFile.folder].
func reload() -> void:
	_file = StoredRecord.new("profile.json", VERSION, MatchChoices.is_sound)
	choices = MatchChoices.new()
	var fields := _file.read_fields()
	if fields:
		choices.take_fields(fields)
	_follow_first_human()


func remember() -> void:
	_follow_first_human()
	_file.write_fields(choices.to_fields())


func _follow_first_human() -> void:
	var first := choices.seats.find_custom(func(seat: SeatChoice) -> bool: return seat.is_human())
	first = maxi(first, 0)
	player_name = choices.shown_name(first)
	species = choices.seats[first].species
	skin = choices.seats[first].skin
