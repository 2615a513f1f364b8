class_name Hud
extends Control
## Everything drawn over the ring during a match. It knows no manager: presenters fill it in.

## The part of the screen that the HUD leaves free for the ring.
signal stage_changed(rect: Rect2)

## Few matches reach the round limit, so it shows only once it is this near.
const LIMIT_WARNING_ROUNDS := 10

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
@onready var _stage: Control = %Stage


func stage_rect() -> Rect2:
	return _stage.get_global_rect()


func show_round(title: String, round_number: int, round_limit: int) -> void:
	%Limit.visible = round_limit - round_number < LIMIT_WARNING_ROUNDS
	%Round.text = title
	%Limit.text = tr("of {limit}").format({limit = round_limit})


## [param words] come translated.
func show_advice(words: String) -> void:
	%AdviceWords.text = words
	advice.show()


## Takes down everything that belongs to a moment rather than to the match's state.
func clear() -> void:
	verdict.dismiss()
	banner.dismiss()
	chart.highlight(BattleRules.NONE)
	hand.stow(false)
	tip.hide()
	refusal.hide()


func _on_stage_rect_changed() -> void:
	if is_node_ready():
		stage_changed.emit(stage_rect())
