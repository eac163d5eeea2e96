extends "harness.gd"
# Photographs the demo's map and each tab of its screen, into the folder that is its argument.

const Demo := preload("res://addons/entente/demo/demo.gd")


func run() -> void:
	var demo: Demo = (load("res://addons/entente/demo/demo.tscn") as PackedScene).instantiate()
	root.add_child(demo)
	for turn in 24:
		demo.levy(demo.player)
		demo.end_turn()
		demo.gold[demo.player] += 20
	demo.screen.close()
	await take("map")
	var cathay := demo.entente.find(Entente.Kind.FACTION, "Cathay")
	demo.screen.open(cathay)
	await take("relations")
	await click("Declare war")
	await take("action")
	demo.screen.open(cathay, EntenteScreen.Tab.DEAL)
	await settle()
	await click("+ Treaties")
	await click("Non-Aggression")
	await click("Avalon pays … gold")
	(demo.screen.find_children("*", "HSlider", true, false)[0] as HSlider).value = 25
	await take("deal")
	await click("Propose")
	demo.entente.act(demo.player, "visit", cathay)
	await take("audience")
	demo.screen.open(cathay, EntenteScreen.Tab.NEWS)
	await take("news")


func take(title: String) -> void:
	await settle()
	await RenderingServer.frame_post_draw
	var path := OS.get_cmdline_user_args()[0].path_join("%s-%d.png" % [title, root.size.x])
	root.get_texture().get_image().save_png(path)
	print(path)
