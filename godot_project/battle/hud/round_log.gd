class_name RoundLog
extends PanelContainer
## The story of the match, on a page for each round. Its lines are plain text, never markup. So that
## a long match costs no more than a short one, it keeps only the last pages, and asks for earlier
## ones as the reader scrolls up to them.

## Answer with [method write_earlier].
signal earlier_wanted

const PAGE := preload("log_page.tscn")
const ICON_SIZE := 15
const KEPT_PAGES := 20
## Enough to fill the panel, so that it can be scrolled.
const FULL_LINES := 16
## How near the top, in pixels, the reader comes before the page above is asked for.
const NEAR_TOP := 60.0

## The page being written.
var _lines: RichTextLabel
var _last_round := 0
var _is_writing_earlier := false
## How far the reader has scrolled up from the last line.
var _scrolled := 0.0
## Whether to stay that far from the last line as the log grows, or else from the first.
var _is_held_from_below := true

@onready var _pages: VBoxContainer = %Pages
@onready var _bar: VScrollBar = %Scroll.get_v_scroll_bar()


func _ready() -> void:
	get_parent_control().resized.connect(_grow)
	_pages.minimum_size_changed.connect(_grow)
	_bar.changed.connect(_keep_place)
	_bar.value_changed.connect(_on_scrolled)


func clear() -> void:
	_keep_last(0)
	_lines = null
	_last_round = 0
	_scrolled = 0.0
	hide()


func start_round(number: int, title: String) -> void:
	_add_page()
	if _is_writing_earlier:
		_pages.move_child(_lines, 0)
	else:
		_last_round = number
		if _scrolled == 0.0:
			_keep_last(KEPT_PAGES)
	_lines.push_font(get_theme_font(&"font", &"SectionLabel"), 17)
	_add(title, Palette.SUN)
	_lines.pop()


func add_line(words: String, icon: Texture2D, tint := Color.WHITE, color := Palette.MIST) -> void:
	if _lines == null:
		_add_page()
	else:
		_lines.newline()
	_lines.add_image(icon, ICON_SIZE, ICON_SIZE, tint)
	_add(" " + words, color)


func add_element_line(words: String, element: int) -> void:
	add_line(words, ElementLook.SHAPES[element], Palette.ELEMENTS[element])


## A line that goes with the last one, and so has no icon.
func add_note(words: String, color: Color) -> void:
	add_line(words, ElementLook.SHAPES[0], Color.TRANSPARENT, color)


## The round that [param write] starts, and its lines, go above all the others.
func write_earlier(write: Callable) -> void:
	var latest := _lines
	_is_writing_earlier = true
	write.call()
	_is_writing_earlier = false
	_lines = latest


## That of the top page.
func first_round() -> int:
	return _last_round - _pages.get_child_count() + 1


func is_full() -> bool:
	return get_text().count("\n") >= FULL_LINES


func get_text() -> String:
	var read := func(page: RichTextLabel) -> String: return page.get_parsed_text()
	return "\n".join(_pages.get_children().map(read))


func _add_page() -> void:
	_lines = PAGE.instantiate()
	# Or its first lines are wrapped twice.
	_lines.size.x = _pages.size.x
	_pages.add_child(_lines)
	show()


func _keep_last(count: int) -> void:
	while _pages.get_child_count() > count:
		_pages.get_child(0).free()


func _add(words: String, color: Color) -> void:
	_is_held_from_below = _is_writing_earlier or _scrolled == 0.0
	_lines.push_color(color)
	_lines.add_text(words)
	_lines.pop()


## Only as tall as its lines, until it fills its parent.
func _grow() -> void:
	var frame := get_theme_stylebox(&"panel").get_minimum_size().y
	offset_bottom = minf(_pages.get_combined_minimum_size().y + frame, get_parent_area_size().y)


func _keep_place() -> void:
	if _is_held_from_below:
		_bar.value = _bar.max_value - _bar.page - _scrolled


func _on_scrolled(value: float) -> void:
	_scrolled = maxf(floorf(_bar.max_value - _bar.page - value), 0.0)
	if _scrolled > 0.0 and value < NEAR_TOP and first_round() > 1:
		earlier_wanted.emit()
