class_name SavedMatch
extends RefCounted
## What a save holds, as the rules read it.

var fault := StoredFile.Fault.NONE
## By seat.
var players: Array[BattleSeat] = []
## Empty unless the match is over.
var ranking: Array = []


func _init(save: String) -> void:
	var manager := BattleManager.new()
	manager.warn_on_refusal = false
	match manager.load_replay(save):
		&"":
			manager.seek_replay(manager.get_replay_length())
			players = manager.get_seats_in_play()
			ranking = manager.get_view(-1).ranking
		&"save_too_new":
			fault = StoredFile.Fault.TOO_NEW
		_:
			fault = StoredFile.Fault.DAMAGED
	manager.free()


static func judge(save: String) -> StoredFile.Fault:
	return SavedMatch.new(save).fault


## Much cheaper than [method judge], since it plays nothing.
static func is_shaped_like_one(save: String) -> bool:
	var json := JSON.new()
	return json.parse(save) == OK and json.data is Dictionary and "actions" in json.data


## The same for every save of one match with the same actions.
static func fingerprint(save: String) -> String:
	var fields: Dictionary = JSON.parse_string(save)
	# The version goes by what the progress holds.
	fields.version = 1.0
	fields.erase("progress")
	fields.erase("checksum")
	return JSON.stringify(fields).sha256_text().left(12)


func winners() -> Array:
	var best := ranking.filter(func(entry: Dictionary) -> bool: return entry.rank == 1)
	return best.map(func(entry: Dictionary) -> int: return entry.seat)


## Whether rivals share first place. Allies who do have won.
func is_tie() -> bool:
	var best := winners()
	return best.slice(1).any(
		func(seat: int) -> bool: return not TeamLook.are_allies(players[seat], players[best[0]])
	)
