extends "shots.gd"


func shoot_start_menu():
	add_child(load("res://menus/start_menu.tscn").instantiate())
	await snap("menu_start", 40, MAIN)
