extends Node
## Does the writing of the player's files on a thread of its own, so that no frame waits for it.
## Jobs run one at a time, in order. Quitting waits for them all.

var _thread := Thread.new()
var _bell := Semaphore.new()
var _is_open := true

## Guards [member _queued], and is never held during a job.
var _queue_lock := Mutex.new()
var _queued: Dictionary[String, Callable] = {}

## Held while jobs run. It guards the two below.
var _work_lock := Mutex.new()
var _due: Dictionary[String, Callable] = {}
## The keys whose failure the player has heard of.
var _reported: Dictionary[String, bool] = {}


func _ready() -> void:
	_thread.start(_work)


func _exit_tree() -> void:
	_is_open = false
	_bell.post()
	_thread.wait_to_finish()
	settle()


## Puts [param job] last, in place of any that has the same [param key] and has yet to succeed.
## The job returns "", or the path that it could not write. In that case the player is told, and
## it runs again with the next job and at every [method settle].
func queue(key: String, job: Callable) -> void:
	_queue_lock.lock()
	_queued.erase(key)
	_queued[key] = job
	_queue_lock.unlock()
	_bell.post()


## Returns once every job has run.
func settle() -> void:
	_work_lock.lock()
	_take_queued()
	for key: String in _due.keys():
		var unwritten: String = _due[key].call()
		if not unwritten:
			_due.erase(key)
			_reported.erase(key)
		elif key not in _reported:
			_reported[key] = true
			_report.call_deferred(unwritten)
	_work_lock.unlock()


## Gives every job a last try and forgets it, as quitting does.
func reload() -> void:
	_work_lock.lock()
	settle()
	_due.clear()
	_reported.clear()
	_work_lock.unlock()


func _work() -> void:
	while _is_open:
		_bell.wait()
		# One pass answers every ring so far.
		while _bell.try_wait():
			pass
		settle()


func _take_queued() -> void:
	_queue_lock.lock()
	for key in _queued:
		_due.erase(key)
		_due[key] = _queued[key]
	_queued.clear()
	_queue_lock.unlock()


func _report(path: String) -> void:
	var line := tr("{file} could not be saved. Check that {folder} is writable and has room.")
	var place := ProjectSettings.globalize_path(path.get_base_dir())
	Notices.post(line.format({file = path.get_file(), folder = place}))
