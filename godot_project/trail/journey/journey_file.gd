class_name JourneyFile
extends RefCounted
## Keeps a [Journey], with any battle under way, in one of the player's files. The Trail's screens
## hand it to each other, so play goes on even while the disk fails.

const NAME := "trail.json"
const VERSION := 1

var journey: Journey

var _record := JourneyRecord.new(NAME, VERSION)


func _init() -> void:
	var fields := _record.read_fields()
	_follow(_read(fields) if fields else Journey.new())


func start_over() -> void:
	_follow(Journey.new())
	_write()


## Waits for the last write.
func settle() -> void:
	_record.settle()


func _follow(followed: Journey) -> void:
	if journey:
		journey.changed.disconnect(_write)
	journey = followed
	journey.changed.connect(_write)


func _write() -> void:
	var fields := {
		passed = journey.passed,
		coins = journey.coins,
		items = journey.items,
		roster = journey.roster.map(_beast_fields),
		friends = journey.friends,
		x = journey.place.x,
		z = journey.place.y,
	}
	if journey.witness != -1:
		fields.aftermath = {stop = TrailStory.STOPS[journey.witness].id, talk = journey.last_result}
	# Last, which is where a salvage looks for it.
	if journey.rival != -1:
		var stop := TrailStory.STOPS[journey.rival].id
		fields.battle = {stop = stop, seed = journey.battle_seed, save = journey.battle_save}
	_record.write_fields(fields)


static func _beast_fields(beast: BattleBeast) -> Dictionary:
	return {
		species = beast.species,
		skin = beast.skin,
		max_health = beast.max_health,
		health = beast.health,
		speed = beast.speed,
	}


static func _read(fields: Dictionary) -> Journey:
	var found := Journey.new()
	found.passed = fields.passed
	found.coins = fields.coins
	found.items.assign(fields.items)
	found.friends.assign(fields.friends)
	found.place = Vector2(fields.x, fields.z)
	found.roster.clear()
	for stored: Dictionary in fields.roster:
		var beast := BattleBeast.new()
		for key: String in _beast_fields(beast):
			beast.set(key, stored[key])
		found.roster.append(beast)
	if fields.has("battle"):
		found.rival = TrailStory.find(fields.battle.stop)
		found.battle_seed = fields.battle.seed
		found.battle_save = fields.battle.save
	if fields.has("aftermath"):
		found.witness = TrailStory.find(fields.aftermath.stop)
		found.last_result = fields.aftermath.talk
	return found
