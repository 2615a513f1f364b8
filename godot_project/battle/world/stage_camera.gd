class_name StageCamera extends Camera3D
## Turns and zooms, never moves, to fit its subject into a part of the screen. The perspective, and
## so the skyline behind the subject, is the same in every window.

const REFINEMENTS := 8
## The widest view that the scenery fills, as the tangents of half its angles.
const WIDEST := Vector2(1.3, 0.62)

## World points that must all be seen.
var subject := PackedVector3Array()
## In canvas coordinates. One without area stands for the whole viewport.
var stage := Rect2():
	set(value):
		stage = value
		if is_inside_tree():
			reframe()

@onready var _rest := basis


func _ready() -> void:
	get_viewport().size_changed.connect(reframe)


func reframe() -> void:
	var view := get_viewport().get_visible_rect()
	if subject.is_empty() or not view.has_area():
		return
	var goal := stage.intersection(view) if stage.intersects(view) else view
	if not goal.has_area():
		goal = view
	var widest := minf(WIDEST.y, WIDEST.x / view.size.aspect())
	basis = _rest
	for refinement in REFINEMENTS:
		var seen := _subject_on_screen()
		var excess := seen.size / goal.size
		var half_height := minf(tan(deg_to_rad(fov) / 2.0) * maxf(excess.x, excess.y), widest)
		fov = rad_to_deg(2.0 * atan(half_height))
		seen = _subject_on_screen()
		# Spare height goes above the subject, where the mountains are.
		var miss := Vector2(seen.get_center().x - goal.get_center().x, seen.end.y - goal.end.y)
		miss.y += maxf(goal.size.y - seen.size.y, 0.0) * 0.15
		var turn := miss * 2.0 * half_height / view.size.y
		rotate_object_local(Vector3.UP, -atan(turn.x))
		rotate_object_local(Vector3.RIGHT, -atan(turn.y))


func _subject_on_screen() -> Rect2:
	var bounds := Rect2(unproject_position(subject[0]), Vector2.ZERO)
	for point in subject:
		bounds = bounds.expand(unproject_position(point))
	return bounds
