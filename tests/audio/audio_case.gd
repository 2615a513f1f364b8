extends "../harness/test_case.gd"
## Starts each test in silence, with a recorder on the Master bus.

const Meter := preload("meter.gd")
const Recorder := preload("recorder.gd")

var master: Recorder


func before_each() -> void:
	master = recorder(&"Master")
	await hush()


func after_each() -> void:
	MusicManager.stop_all()


func recorder(bus: StringName) -> Recorder:
	var node := Recorder.new(bus)
	add_child(node)
	return node


## Stops everything, and waits until the mix is silent.
func hush() -> void:
	MusicManager.stop_all()
	master.take()
	for _attempt in 100:
		if Meter.peak(await master.record(0.03)) < Meter.SILENCE:
			return
	check(false, "the mix never fell silent")


func player(id: StringName) -> AudioStreamPlayer:
	return MusicManager.get_node(NodePath(id))
