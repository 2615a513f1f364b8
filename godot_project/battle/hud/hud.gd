class_name Hud
extends Control
## Everything drawn over the ring during a match. It knows no manager: presenters fill it in.

## The part of the screen that the HUD leaves free for the ring.
signal stage_changed(rect: Rect2)

## Few matches reach the round limit, so it shows only once it is this near.
const LIMIT_WARNING_ROUNDS := 10
const TRAY_GAP := 12.0
const RESERVES_WIDTH := 56.0
## The room for its words between the side columns.
const WIDEST_ADVICE := 680.0

var _stage_indent := 0.0

@onready var players: PlayerList = %Players
@onready var hand: Hand = %Hand
@onready var prompt: Prompt = %Prompt
@onready var chart: ElementChart = %Chart
@onready var round_log: RoundLog = %Log
@onready var verdict: VerdictStage = %Verdict
@onready var banner: RoundBanner = %Banner
@onready var tip: Tip = %Tip
@onready var refusal: Tip = %Refusal
@onready var toolbar: Toolbar = %Toolbar
@onready var handover: Handover = %Handover
@onready var advice: Control = %Advice
@onready var beacon: Beacon = %Beacon
@onready var tray: PowerTray = %Tray
@onready var arena: PowerNotes = %Arena
@onready var callout: PowerNotes = %Callout
@onready var power_tip: PowerNotes = %PowerTip
@onready var floaters: Floaters = %Floaters
@onready var rosters: RosterHud = %Rosters
@onready var _advice_top := advice.position.y
@onready var _stage: Control = %Stage
@onready var _hand_margin := hand.offset_left


func stage_rect() -> Rect2:
	return _stage.get_global_rect().grow_side(SIDE_LEFT, -_stage_indent)


func show_round(title: String, round_number: int, round_limit: int) -> void:
	%Limit.visible = round_limit - round_number < LIMIT_WARNING_ROUNDS
	%Round.text = title
	%Limit.text = tr("of {limit}").format({limit = round_limit})


## The hand gives up its corner to the tray.
func make_room_for_powers(has_powers: bool) -> void:
	hand.offset_left = _stage.offset_left + TRAY_GAP if has_powers else _hand_margin


## The ring draws back from the tabs beside the panels.
func make_room_for_reserves(is_needed: bool) -> void:
	var indent := RESERVES_WIDTH if is_needed else 0.0
	if indent != _stage_indent:
		_stage_indent = indent
		_on_stage_rect_changed()


## Advice moves down to clear them.
func show_tactics(are_on_offer: bool) -> void:
	rosters.bar.visible = are_on_offer
	var room := rosters.bar.get_combined_minimum_size().y + TRAY_GAP
	advice.position.y = _advice_top + (room if are_on_offer else 0.0)


## [param words] come translated.
func show_advice(words: String) -> void:
	var label: FittedLabel = %AdviceWords
	label.show_text(words)
	label.custom_minimum_size.x = minf(label.natural_width(), WIDEST_ADVICE)
	advice.show()


## Takes down everything that belongs to a moment rather than to the match's state.
func clear() -> void:
	verdict.dismiss()
	banner.dismiss()
	chart.highlight(BattleRules.NONE)
	hand.stow(false)
	tip.hide()
	refusal.hide()
	floaters.clear()
	tray.hide()
	arena.hide()


func _on_stage_rect_changed() -> void:
	if is_node_ready():
		# What they stood beside has moved.
		tip.hide()
		refusal.hide()
		stage_changed.emit(stage_rect())
