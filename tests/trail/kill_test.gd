extends "../harness/test_case.gd"
## Kills the real game, in a process of its own, again and again on its way up the Trail.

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
	var hike = get_script().resource_path.path_join("../doomed_hike.gd").simplify_path()
	var project = ProjectSettings.globalize_path("res://")
	var arguments = ["--headless", "--fixed-fps", "60", "--quit-after", "20000", "--path", project]
	var game = OS.execute_with_pipe(
		OS.get_executable_path(), arguments + ["-s", hike, "--", files.path("")], false
	)
	var changes = _random.randi_range(1, MOST_CHANGES)
	var output = ""
	while output.count("changed") < changes and "finished" not in output:
		if not OS.is_process_running(game.pid):
			check(false, "the game stopped by itself")
			break
		output += game.stdio.get_buffer(4096).get_string_from_utf8()
		OS.delay_usec(500)
	OS.delay_usec(_random.randi_range(0, LONGEST_PAUSE_USEC))
	OS.kill(game.pid)
	check_eq(game.stderr.get_buffer(65_536).get_string_from_utf8(), "")
