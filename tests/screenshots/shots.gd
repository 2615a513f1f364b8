extends "../game/battle_driver.gd"
## What a `*_shots.gd` file extends. Each of its `shoot_*` methods runs on a fresh instance in the
## tree, sets a screen up, and awaits [method snap].

const MAIN = true


## Lets [param settle] frames pass, then takes a picture. A [constant MAIN] one is also taken at
## 4:3 and 21:9.
func snap(title, settle = 20, is_main = false):
	await frames(settle)
	get_tree().snap(title, is_main)
