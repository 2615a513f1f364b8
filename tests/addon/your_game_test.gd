extends "../harness/test_case.gd"
## The code of docs/your-game.md, put together as the page says.

const Page = preload("../manual/page.gd")

var game
var battle
var rankings = []


func open(block_numbers, in_ready = ""):
	var blocks = Page.blocks("docs/your-game.md")
	check_eq(blocks.size(), 3)
	var source = "\n".join(block_numbers.map(func(number): return blocks[number]))
	var ready_line = "func _ready() -> void:\n"
	game = VBoxContainer.new()
	game.set_script(Page.compile(source.replace(ready_line, ready_line + "\t%s\n" % in_ready)))
	battle = BattleManager.new()
	battle.name = "BattleManager"
	battle.match_seed = 5
	battle.battle_ended.connect(rankings.append)
	game.add_child(battle)
	add_child(game)


func buttons():
	return game.find_children("*", "Button", false, false)


func click_first_choice():
	await until(func(): return not buttons().is_empty(), "a choice is offered")
	await frames(1)
	await click(buttons()[0].get_global_rect().get_center())


func test_the_script_plays_a_match_and_offers_another():
	open([0])
	for _click in 200:
		await until(func(): return not buttons().is_empty())
		if rankings:
			break
		await click_first_choice()
	check_eq(rankings.size(), 1)
	check("Again?" in buttons()[0].text)
	await click_first_choice()
	await until(func(): return battle.get_view(0).ranking.is_empty(), "a new match")


func test_the_match_waits_for_the_animation():
	open([0, 1], "battle.dice_rolled.connect(_on_dice_rolled)")
	await click_first_choice()
	await frames(10)
	check(buttons().is_empty() and game.modulate.a < 1.0)
	await until(func(): return not buttons().is_empty())
	check_eq(game.modulate.a, 1.0)


func test_the_duel_is_set_up_before_the_match_starts():
	open([0, 2], "_set_up_duel()")
	await battle.battle_started
	check_eq(battle.get_view(0).players.map(func(player): return player.health), [3, 3])
	check_eq(battle.get_seats_in_play()[1].bot.difficulty, BattleBot.EASY)
