@tool
extends EditorPlugin
## Adds the addon's panels to the editor. The extension starts it, so it has no plugin.cfg.

const BattleDebugger := preload("debugger/battle_debugger.gd")
const HelpGuard := preload("help_guard.gd")
const LicenceExport := preload("licence_export.gd")
const ProblemInspector := preload("powers/problem_inspector.gd")
const RulesInspector := preload("simulate/rules_inspector.gd")

var _debugger := BattleDebugger.new()
var _inspector := RulesInspector.new()
var _licences := LicenceExport.new()
var _problems := ProblemInspector.new()


func _init() -> void:
	add_child(HelpGuard.new())


func _enter_tree() -> void:
	add_debugger_plugin(_debugger)
	add_export_plugin(_licences)
	add_inspector_plugin(_inspector)
	add_inspector_plugin(_problems)


func _exit_tree() -> void:
	remove_inspector_plugin(_problems)
	remove_inspector_plugin(_inspector)
	remove_export_plugin(_licences)
	_debugger.retire_tabs()
	remove_debugger_plugin(_debugger)
