extends "../harness/test_case.gd"
## A test with a hiker, and empty player's files.

var files = preload("../storage/sandbox.gd").new()
var hiker = preload("hiker.gd").new()
var trail:
	get:
		return hiker.trail
var journey:
	get:
		return hiker.journey


func before_each():
	seed(8)
	add_child(files)
	add_child(hiker)
	Settings.speed = Pace.INSTANT


func stop(id):
	return TrailStory.find(id)


func stored():
	return JSON.parse_string(files.text(JourneyFile.NAME))
