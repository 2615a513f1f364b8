extends "../harness/test_case.gd"
## Kills the real game, in a process of its own, and launches it again on the same files.

const OtherCopy = preload("other_copy.gd")
const TIME_LIMIT = 900
const KILLS = 50
## A kill follows up to this many actions, and then a random pause.
const MOST_ACTIONS = 40
const LONGEST_PAUSE_USEC = 3000

var files = preload("sandbox.gd").new()

var _random = RandomNumberGenerator.new()


func test_the_game_resumes_after_each_of_fifty_kills():
	add_child(files)
	_random.seed = 50
	var finished = {}
	var seen = []
	for launch in KILLS + 1:
		var lines = _launch_and_kill()
		if not check(lines.size() >= 2, "launch %d got to a match" % launch):
			return
		var start = lines.pop_front()
		check_eq(start.notices, [])
		if seen:
			_check_resumed(seen, start, lines[0], finished)
		seen = lines
		for progress in lines.filter(func(line): return line.is_over):
			finished[progress.seed] = true
	check(finished.size() > 1, "the kills were spread over several matches")


## [param seen] is what the killed game had shown, and [param first] where the next one began.
func _check_resumed(seen, start, first, finished):
	var last = seen[-1]
	var story = "killed at %s, then %s and %s" % [last, start, first]
	if first.seed == last.seed:
		check(start.can_continue and not last.is_over, story)
		check(first.actions >= last.actions - 1, story)
	elif start.can_continue:
		# A rematch had been saved, and not yet printed.
		check(last.is_over, story)
	else:
		# The match had ended, printed or not; or its rematch had yet to be saved.
		if last.actions > 0:
			finished[last.seed] = true
	check_eq(start.replays, finished.size(), story)


## Returns the lines that the game printed.
func _launch_and_kill():
	var game = OtherCopy.new("storage/doomed_game.gd", [files.path("")])
	var wanted = 2 + _random.randi_range(0, MOST_ACTIONS)
	game.read_until(func(output): return output.count("}\n") + output.count("}\r") >= wanted)
	OS.delay_usec(_random.randi_range(0, LONGEST_PAUSE_USEC))
	game.kill()
	check_eq(game.errors, "")
	return game.reports()
