class_name Question
extends MenuPage
## Asks before something is lost. The focus starts on the harmless answer.

signal confirmed

## English source text, as are [member detail] and [member answer].
@export var title: String
@export_multiline var detail: String
@export var answer: String


func _ready() -> void:
	%Title.text = title
	%Detail.text = detail
	%Confirm.text = answer


func _on_confirm_pressed() -> void:
	close()
	confirmed.emit()
