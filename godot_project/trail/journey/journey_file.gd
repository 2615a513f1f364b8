class_name JourneyFile
extends RefCounted
## Keeps a [Journey], with any battle under way, in one of the player's files. The Trail's screens
## hand it to each other, so play goes on even while the disk fails.

const NAME := "trail.json"
const VERSION := 1
const MOST := 1 << 30
const MOST_OF_A_STAT := 99

var journey: Journey

var _record := StoredRecord.new(NAME, VERSION, _is_sound)


func _init() -> void:
	var fields := _record.read_fields()
	_follow(_read(fields) if fields else Journey.new())


func start_over() -> void:
	_follow(Journey.new())
	_write()


## Waits for the last write. A screen calls it as it leaves the tree.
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
	if journey.rival != -1:
		var stop := TrailStory.STOPS[journey.rival].id
		fields.battle = {stop = stop, seed = journey.battle_seed, save = journey.battle_save}
	if journey.witness != -1:
		fields.aftermath = {stop = TrailStory.STOPS[journey.witness].id, talk = journey.last_result}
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


static func _is_sound(fields: Dictionary) -> bool:
	var roster: Variant = fields.get("roster")
	var friends: Variant = fields.get("friends")
	return (
		StoredRecord.is_between(fields.get("passed"), 0, TrailStory.STOPS.size())
		and StoredRecord.is_between(fields.get("coins"), 0, MOST)
		and StoredRecord.is_between(fields.get("x"), -MOST, MOST)
		and StoredRecord.is_between(fields.get("z"), -MOST, MOST)
		and _is_bag(fields.get("items"))
		and (roster is Array and roster.size() in [1, 2, 3] and roster.all(_is_beast))
		and (friends is Array and friends.all(_is_friend.bind(fields.passed)))
		and (not fields.has("battle") or _is_battle(fields.battle))
		and (not fields.has("aftermath") or _is_aftermath(fields.aftermath))
	)


static func _is_bag(bag: Variant) -> bool:
	var is_stock := func(item: String) -> bool:
		return (
			item in TrailStory.PRICES
			and StoredRecord.is_between(bag[item], 0, TrailStory.MOST_ITEMS)
		)
	return bag is Dictionary and bag.keys().all(is_stock)


static func _is_beast(beast: Variant) -> bool:
	return (
		beast is Dictionary
		and str(beast.get("species")) in Beast.SPECIES
		and StoredRecord.is_between(beast.get("skin"), 0, MOST)
		and StoredRecord.is_between(beast.get("speed"), 1, MOST_OF_A_STAT)
		and StoredRecord.is_between(beast.get("max_health"), 1, MOST_OF_A_STAT)
		and StoredRecord.is_between(beast.get("health"), 1, beast.max_health)
	)


static func _is_friend(id: Variant, passed: int) -> bool:
	return TrailStory.find(id) in range(1, passed)


static func _is_battle(battle: Variant) -> bool:
	var stop := _stop_of(battle)
	return (
		stop != null
		and stop.encounter != null
		and StoredRecord.is_between(battle.get("seed"), 1, MOST)
		and battle.get("save") is String
		and (battle.save == "" or _is_encounter(battle.save))
	)


static func _is_encounter(save: String) -> bool:
	var players := SavedMatch.new(save).players
	return not players.is_empty() and not players[0].roster.is_empty()


static func _is_aftermath(aftermath: Variant) -> bool:
	var stop := _stop_of(aftermath)
	return stop != null and str(aftermath.get("talk")) in stop.talks


static func _stop_of(entry: Variant) -> TrailStop:
	var index := TrailStory.find(entry.get("stop")) if entry is Dictionary else -1
	return null if index == -1 else TrailStory.STOPS[index]
