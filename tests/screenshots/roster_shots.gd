extends "shots.gd"

const Rosters = preload("../game/roster_driver.gd")

var rosters = Rosters.new(self)


func shoot_switch():
	var plan = rosters.meeting()
	plan.encounter.allies.append(rosters.seat("Puddle", [[&"frog", 5, 5], [&"bear", 3, 5]]))
	plan.encounter.opponents.append(rosters.seat("Gale", [[&"condor", 5, 5], [&"frog", 2, 4]]))
	await rosters.open(plan)
	await snap("roster_01_tactics", 40, MAIN)
	await rosters.press(&"switch", "keyboard")
	await snap("roster_02_beasts")
	press_key(KEY_ENTER)
	await snap("roster_03_switch", 42)


func shoot_befriend():
	await rosters.open(rosters.meeting_that(&"befriend", &"befriended"))
	await rosters.press(&"befriend")
	await snap("roster_04_charms")
	click_on(rosters.option(0))
	await until(func(): return hud.rosters.checks.lit == 2)
	await snap("roster_05_checks", 34)
	await until(func(): return not world.rosters.charm.visible)
	await snap("roster_06_friend", 20)


func shoot_flight():
	await rosters.open(rosters.meeting_that(&"flee", &""))
	await rosters.press(&"flee")
	await until(func(): return hud.floaters.get_child_count() > 0)
	await snap("roster_07_no_escape", 8)


func shoot_hint():
	await rosters.open(rosters.meeting(1, [[&"bear", 1, 5], [&"frog", 5, 5]], {}))
	click_on(hud.toolbar.hint_button)
	await until(func(): return hud.beacon.visible)
	await snap("roster_08_hint")


func shoot_hint_to_befriend():
	await rosters.open(rosters.meeting_to_befriend())
	click_on(hud.toolbar.hint_button)
	await until(func(): return hud.beacon.visible)
	await snap("roster_11_hint_to_befriend")
	await rosters.press(&"befriend")
	await snap("roster_12_advised_charm")


func shoot_fall():
	var plan = rosters.meeting(3, [[&"bear", 1, 8], [&"condor", 4, 5]])
	plan.encounter.opponents[0] = rosters.seat("Fern", [[&"frog", 1, 3], [&"bear", 2, 7]])
	await rosters.open(plan)
	var falls = []
	manager.party_event.connect(func(event): falls.append(event.kind == &"fell"))
	await play_until(func(): return true in falls)
	await snap("roster_09_fall", 35)
	await snap("roster_10_next", 60)
