extends "menu_case.gd"


func test_a_row_shows_the_date_the_players_and_the_winner_and_opens_the_replay():
	var save = files.finished_match(["[i]Fern", "Play"])
	files.put("replays/2026-03-14T18-05-00_0.json", save)
	Settings.language = "es"
	var row = (await open("%Replays")).get_node("%Rows/Row0")
	for part in ["14/03/2026", "18:05", "[i]Fern", "Play"]:
		check(part in texts(row), part)
	var winner = SavedMatch.new(save).winners()[0]
	check("Ganó" in texts(row.get_node("%Players").get_child(winner)))
	check_eq(texts(row).count("Ganó"), 1)
	await hands.press(row.watch_button)
	check((await next_scene()).get_node("%BattleManager").is_replaying())


func test_allies_who_share_first_place_have_won_and_rivals_have_tied():
	var names = ["Fern", "Moss", "Gale", "Reed"]
	files.put("replays/2.json", files.finished_match(names, 1, [0, 0, 1, 1]))
	var tie = FileAccess.get_file_as_string("res://../tests/recordings/classic_tie.json")
	files.put("replays/1.json", tie)
	var page = await open("%Replays")
	var words = page.get_node("%Rows").get_children().slice(0, 2).map(texts)
	check_eq([words[0].count("Won"), words[0].count("Tie")], [2, 0])
	check_eq([words[1].count("Won"), words[1].count("Tie")], [0, 3])


func test_deleting_asks_first_and_the_last_sheet_gives_way():
	hands.device = "keyboard"
	for number in 6:
		files.put("replays/%d.json" % number, files.finished_match(["Fern %d" % number, "Moss"]))
	var page = await open("%Replays")
	check("Fern 5" in texts(page) and "Fern 0" not in texts(page), "newest first")
	await hands.step(page.get_node("%Sheet"), 1)
	for answer in ["%Back", "%Confirm"]:
		check("Fern 0" in texts(page))
		await hands.press(page.get_node("%Rows/Row0").get_node("%Delete"))
		await hands.press(page.get_node("%Deletion").get_node(answer))
	check_eq(SavedMatches.replay_names(), ["5.json", "4.json", "3.json", "2.json", "1.json"])
	check("Fern 5" in texts(page) and hands.focused().is_visible_in_tree())


func test_deleting_the_only_replay_leaves_the_focus_on_back():
	hands.device = "gamepad"
	SavedMatches.store_finished(files.finished_match())
	var page = await open("%Replays")
	await hands.press(page.get_node("%Rows/Row0").get_node("%Delete"))
	await hands.press(page.get_node("%Deletion").get_node("%Confirm"))
	check("No replays yet" in texts(page))
	check_eq(hands.focused(), page.get_node("%Back"))


func test_a_faulty_replay_is_listed_with_its_cause_and_stays():
	files.put("replays/a.json", "{")
	files.put("replays/b.json", '{"version": 99}')
	var page = await open("%Replays")
	check("a.json is damaged." in texts(page))
	check("b.json comes from a newer version of the game." in texts(page))
	await hands.press(page.get_node("%Rows/Row0").watch_button)
	check(not SceneManager.is_changing())
	check_eq(files.text("replays/a.json"), "{")
