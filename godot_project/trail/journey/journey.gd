class_name Journey
extends RefCounted
## A player's progress on the Trail. Each method makes its whole change before [signal changed], so
## that what is saved on that signal is never half of one.

signal changed

## How many stops have opened the way. The next one is the goal.
var passed := 0
var coins := 0
var items: Dictionary[StringName, int] = {}
var roster: Array[BattleBeast] = [TrailStory.FIRST_BEAST.duplicate()]
## The stops whose beast has joined the roster, and so has left the path.
var friends: Array[StringName] = []
## On the plan of [TrailRoute].
var place := TrailRoute.doorstep(TrailStory.CAMP) + Vector2(-1.6, 0.9)
## The stop that the player is in battle with, or -1.
var rival := -1
var battle_seed := 0
## Empty until that battle has begun.
var battle_save := ""
## The stop that has yet to comment on the last battle, or -1.
var witness := -1
var last_result := &""


func is_finished() -> bool:
	return passed == TrailStory.STOPS.size()


## The furthest stop that can be reached.
func frontier() -> int:
	return mini(passed, TrailStory.STOPS.size() - 1)


func count(item: StringName) -> int:
	return items.get(item, 0)


func move_to(point: Vector2) -> void:
	place = point
	changed.emit()


## Takes what [param talk] gives. Hearing it again changes nothing more.
func hear(stop: int, talk: TrailTalk) -> void:
	_take(stop, talk)
	changed.emit()


func finish_talking() -> void:
	witness = -1
	changed.emit()


func can_buy(item: StringName) -> bool:
	return coins >= TrailStory.PRICES[item] and count(item) < TrailStory.MOST_ITEMS


func buy(item: StringName) -> void:
	if can_buy(item):
		coins -= TrailStory.PRICES[item]
		items[item] = count(item) + 1
		changed.emit()


## The player as a battle takes them.
func seat() -> BattleSeat:
	var player := BattleSeat.new()
	player.species = roster[0].species
	player.skin = roster[0].skin
	player.roster = roster
	for item in items:
		if items[item] > 0:
			player.items[item] = items[item]
	return player


func begin_battle(stop: int) -> void:
	rival = stop
	battle_seed = randi_range(1, 1 << 30)
	witness = -1
	changed.emit()


func record_battle(save: String) -> void:
	if rival != -1 and save != battle_save:
		battle_save = save
		changed.emit()


## Takes in the manager's [param outcome] and forgets the battle in one change, which is why no
## reward is paid twice. Returns the coins gained, or lost if negative.
func end_battle(outcome: Dictionary) -> int:
	if rival == -1:
		return 0
	var is_lost: bool = outcome.result == &"lost"
	var gain: int = -mini(coins, TrailStory.DEFEAT_COST) if is_lost else outcome.reward
	coins += gain
	for item: StringName in outcome.items_used:
		items[item] = maxi(count(item) - outcome.items_used[item], 0)
	if outcome.roster.size() > roster.size():
		friends.append(TrailStory.STOPS[rival].id)
	roster = []
	for beast: BattleBeast in outcome.roster:
		roster.append(beast.duplicate())
		roster[-1].health = maxi(beast.health, 1)
		if is_lost and beast.max_health < TrailStory.TOUGHEST:
			roster[-1].max_health += 1
	witness = TrailStory.CAMP if is_lost else rival
	last_result = outcome.result
	if is_lost:
		place = TrailRoute.doorstep(TrailStory.CAMP)
	_take(witness, TrailStory.STOPS[witness].talks[last_result])
	rival = -1
	battle_save = ""
	changed.emit()
	return gain


func _take(stop: int, talk: TrailTalk) -> void:
	if talk.opens_way:
		passed = maxi(passed, stop + 1)
	if talk.heals:
		for beast in roster:
			beast.health = beast.max_health
	for item in talk.tops_up:
		items[item] = maxi(count(item), talk.tops_up[item])
