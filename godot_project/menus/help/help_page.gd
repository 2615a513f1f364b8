class_name HelpPage
extends MenuPage
## The rules on one page, and the way into the guided match.


func _ready() -> void:
	%Winner.show_card({element = BattleRules.WATER, value = 3})
	%Winner.set_glow(Palette.SUN)
	%Loser.show_card({element = BattleRules.FIRE, value = 8})
	%Loser.set_dimmed(true)
	%Played.show_card({element = BattleRules.WATER, value = 3})
	var full_health := BattleRules.standard().health
	%Health.show_health(full_health - 1, full_health)


func _on_guided_pressed() -> void:
	SceneManager.go_to_battle(BattlePlan.tutorial())
