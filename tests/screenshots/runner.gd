extends SceneTree
## Runs every `shoot_*` method of the `*_shots.gd` files beside it, at each size and in each
## language that the game has. Its arguments are the output folder, and text that the path of a
## picture must contain.

## By whether every picture is taken at that size, or only the main ones.
const SIZES = {
	Vector2i(1024, 600): true,
	Vector2i(1920, 1080): true,
	Vector2i(1280, 960): false,
	Vector2i(2520, 1080): false,
}

## The player's files, empty at the start of each method.
var sandbox

var _here = get_script().resource_path.get_base_dir()
var _folder = OS.get_cmdline_user_args()[0]
var _filter = "".join(OS.get_cmdline_user_args().slice(1))
var _taken = 0


func _initialize():
	# Only the frames that are saved get drawn.
	RenderingServer.render_loop_enabled = false
	await process_frame
	var locales = ["en"]
	for locale in TranslationServer.get_loaded_locales():
		if locale not in locales:
			locales.append(locale)
	for size in SIZES:
		root.size = size
		for locale in locales:
			if _is_ruled_out(locale, size):
				continue
			for file in DirAccess.get_files_at(_here):
				if file.ends_with("_shots.gd"):
					await _run_file(load(_here.path_join(file)), locale)
	if _taken == 0:
		push_error('No screenshot matches "%s".' % _filter)
	root.get_node("MusicManager").stop_all()
	OS.delay_msec(200)
	await process_frame
	quit(0 if _taken > 0 else 1)


## Saves the screen as it is, as LOCALE/WIDTHxHEIGHT/TITLE.png.
func snap(title, is_main):
	var path = "%s/%dx%d/%s.png" % [TranslationServer.get_locale(), root.size.x, root.size.y, title]
	if not (is_main or SIZES[root.size]) or (_filter and _filter not in path):
		return
	# Twice, since the sky and the fonts are brought up to date by the first.
	RenderingServer.force_draw(false)
	RenderingServer.force_draw(false)
	path = _folder.path_join(path)
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	if root.get_texture().get_image().save_png(path) == OK:
		_taken += 1
		print(path)


## Spares playing through scenes when the filter names another language or size.
func _is_ruled_out(locale, size):
	var named = RegEx.create_from_string("^(?:([a-z]{2})/)?(?:(\\d+x\\d+)/)?").search(_filter)
	return (
		named.get_string(1) not in ["", locale]
		or named.get_string(2) not in ["", "%dx%d" % [size.x, size.y]]
	)


func _run_file(script, locale):
	for method in script.get_script_method_list():
		if method.name.begins_with("shoot_"):
			sandbox = load(_here.path_join("../storage/sandbox.gd")).new(locale)
			root.add_child(sandbox)
			var shots = script.new()
			root.add_child(shots)
			await shots.call(method.name)
			shots.queue_free()
			paused = false
			await process_frame
			await process_frame
			sandbox.free()
