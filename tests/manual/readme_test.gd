extends "../harness/test_case.gd"
## The README's example, and the manual's links.

const Page := preload("page.gd")


func test_the_example_plays_a_whole_battle():
	var example: Node = Page.compile(Page.blocks("README.md")[0]).new()
	add_child(example)
	await until(func(): return example.manager.current_state == example.manager.state_end)


func test_every_link_leads_to_a_file_and_a_heading():
	var pages := ["README.md"]
	for file in DirAccess.get_files_at(Page.locate("docs")):
		if file.get_extension() == "md":
			pages.append("docs/" + file)
	var link := RegEx.create_from_string("\\]\\((?!https?:)([^)#]*)#?([^)]*)\\)")
	for page: String in pages:
		for found in link.search_all(Page.text(page)):
			var file := found.get_string(1)
			var target := page.get_base_dir().path_join(file) if file else page
			var place := "%s in %s" % [found.get_string(), page]
			check(FileAccess.file_exists(Page.locate(target)), place)
			check(not found.get_string(2) or found.get_string(2) in _anchors(target), place)


func test_the_readmes_table_links_no_page_twice():
	var table := Page.text("README.md").get_slice("## The manual", 1).get_slice("\n## ", 0)
	var links := RegEx.create_from_string("\\]\\(.*?\\)").search_all(table)
	check(links.size() > 10)
	for link in links:
		check_eq(table.count(link.get_string()), 1, link.get_string())


func _anchors(page: String) -> Array:
	var punctuation := RegEx.create_from_string("[^\\w -]")
	return RegEx.create_from_string("(?m)^#+ (.*)").search_all(Page.text(page)).map(
		func(found):
			return punctuation.sub(found.get_string(1), "", true).to_lower().replace(" ", "-")
	)
