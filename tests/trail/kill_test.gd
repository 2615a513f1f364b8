extends "../harness/test_case.gd"
## Kills the real game, in a process of its own, again and again on its way up the Trail.

const OtherCopy = preload("../storage/other_copy.gd")
const TIME_LIMIT = 600
const MOST_LAUNCHES = 40
## A kill follows up to this many changes of the journey, and then a random pause.
const MOST_CHANGES = 24
const LONGEST_PAUSE_USEC = 4000

var files = preload("../storage/sandbox.gd").new()
var _random = RandomNumberGenerator.new()


func test_each_reward_is_paid_once_wherever_the_game_is_killed():
	add_child(files)
	_random.seed = 8
	var journey = Journey.new()
	var kills_in_battle = 0
	for launch in MOST_LAUNCHES:
		var passed_before = journey.passed
		_launch_and_kill()
		journey = JourneyFile.new().journey
		kills_in_battle += int(journey.rival != -1)
		check(journey.passed >= passed_before, "no progress is lost")
		check_eq(journey.coins, _rewards_before(journey.passed), "at stop %d" % journey.passed)
		if journey.is_finished():
			break
	check(journey.is_finished(), "it got to stop %d" % journey.passed)
	check(kills_in_battle >= 3, "only %d kills fell in a battle" % kills_in_battle)
	check_eq(Notices.shown(), [])


func _rewards_before(passed):
	var stops = TrailStory.STOPS.slice(0, passed).filter(func(stop): return stop.encounter != null)
	return stops.reduce(func(sum, stop): return sum + stop.encounter.reward, 0)


func _launch_and_kill():
	var game = OtherCopy.new("trail/doomed_hike.gd", [files.path("")])
	var changes = _random.randi_range(1, MOST_CHANGES)
	var is_enough = func(output): return output.count("changed") >= changes or "finished" in output
	check(game.read_until(is_enough), "the game does not stop by itself")
	OS.delay_usec(_random.randi_range(0, LONGEST_PAUSE_USEC))
	game.kill()
	check_eq(game.errors, "")
