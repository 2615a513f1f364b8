class_name JourneyRecord
extends StoredRecord
## Says what a [JourneyFile] may hold. A fault in its battle costs only that battle.

const MOST := 1 << 30
const MOST_OF_A_STAT := 99


func _init(file_name: String, version: int) -> void:
	super(file_name, version, _is_journey)
	_salvage_line = tr(
		"{problem} It was kept as {kept}. Your journey is safe, but its battle starts again."
	)


func _judge_fields(fields: Dictionary) -> Fault:
	var fault := super(fields)
	if fault or not fields.has("battle"):
		return fault
	if not _is_battle(fields.battle):
		return Fault.DAMAGED
	if fields.battle.save == "":
		return Fault.NONE
	var saved := SavedMatch.new(fields.battle.save)
	return Fault.DAMAGED if saved.players and saved.players[0].roster.is_empty() else saved.fault


func _salvage(text: String) -> String:
	var json := JSON.new()
	if json.parse(text) != OK:
		# The battle is written last, so the rest is whole even if its text is not JSON any more.
		var start := text.find('"battle"')
		if start == -1 or json.parse(text.left(start) + '"battle": null}') != OK:
			return ""
	if json.data is not Dictionary:
		return ""
	var fields: Dictionary = json.data
	if fields.get("battle") is Dictionary:
		fields.battle.save = ""
	if not _is_battle(fields.get("battle")):
		fields.erase("battle")
	return _to_json(fields)


## Whether all but the battle can be used.
static func _is_journey(fields: Dictionary) -> bool:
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
	)


static func _is_aftermath(aftermath: Variant) -> bool:
	var stop := _stop_of(aftermath)
	return stop != null and str(aftermath.get("talk")) in stop.talks


static func _stop_of(entry: Variant) -> TrailStop:
	var index := TrailStory.find(entry.get("stop")) if entry is Dictionary else -1
	return null if index == -1 else TrailStory.STOPS[index]
