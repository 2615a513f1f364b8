@tool
extends VBoxContainer
## Plays bots against each other under some rules, off the main thread, and shows how it went.

## By difficulty: the slower the bot, the fewer.
const MATCHES: Array[int] = [100_000, 20_000, 200]
const PLACES: Array[String] = ["1st", "2nd", "3rd", "4th"]

var rules: BattleRules

## The settings that the results are for.
var _simulated := []

@onready var _simulation: BattleSimulation = %Simulation
@onready var _players: OptionButton = %Players
@onready var _difficulty: OptionButton = %Difficulty
@onready var _button: Button = %Simulate
@onready var _progress: ProgressBar = %Progress
@onready var _results: Control = %Results
@onready var _note: Label = %Note


func _process(_delta: float) -> void:
	if _results.visible and _simulated and _simulated != _settings():
		_results.hide()
		_say("The settings have changed. Simulate again.")


func _settings() -> Array:
	# As bytes, which also cover any resources within the rules.
	return [_players.selected, _difficulty.selected, var_to_bytes_with_objects(rules)]


func _say(text: String) -> void:
	_note.text = text
	_note.visible = not text.is_empty()


func _show_rate(row: int, title: String, rate: float, interval: Array) -> void:
	var label: Label = %Rates.get_child(row * 3)
	var bar: ProgressBar = %Rates.get_child(row * 3 + 1)
	var figure: Label = %Rates.get_child(row * 3 + 2)
	label.text = title
	bar.value = rate
	figure.text = "%.1f%%" % (rate * 100)
	bar.tooltip_text = "95%% interval: %.1f%% to %.1f%%" % [interval[0] * 100, interval[1] * 100]
	for cell: Control in [label, bar, figure]:
		cell.show()


func _on_simulate_pressed() -> void:
	if _simulation.is_running():
		_simulation.cancel()
		return
	var bots := PackedInt32Array()
	bots.resize(_players.get_selected_id())
	bots.fill(_difficulty.selected)
	_simulation.bots = bots
	_simulation.rules = rules
	_simulation.matches = MATCHES[_difficulty.selected]
	_simulated = _settings()
	_results.hide()
	_simulation.start()
	_say(_simulation.get_refusal_message())
	if _simulation.is_running():
		_button.text = "Stop"
		_progress.value = 0.0
		_progress.show()


func _on_simulation_finished(summary: Dictionary) -> void:
	_button.text = "Simulate"
	_progress.hide()
	if summary.get("matches", 0) == 0:
		_say("No match was finished.")
		return
	for cell: Control in %Rates.get_children():
		cell.hide()
	var wins: Array = summary.wins_by_order
	for place in wins.size():
		var title := "%s to play wins" % PLACES[place]
		_show_rate(place, title, wins[place], summary.intervals.wins_by_order[place])
	_show_rate(wins.size(), "Ties", summary.ties, summary.intervals.ties)
	var lengths: Array = summary.matches_by_rounds
	var shortest := lengths.find_custom(func(count: int) -> bool: return count > 0)
	%Length.text = (
		"%.1f rounds on average, from %d to %d, in %d matches."
		% [summary.mean_rounds, shortest, lengths.size() - 1, summary.matches]
	)
	_results.show()
