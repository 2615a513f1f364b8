// The face on top is bright and the others are shaded, so that the roll is read at a glance.
shader_type spatial;
render_mode unshaded;

#include "res://art/shading.gdshaderinc"

void vertex() {
	vec3 facing = direction(mat3(MODEL_MATRIX) * NORMAL);
	float top = smoothstep(0.3, 0.9, dot(facing, direction(vec3(-0.1, 0.91, 0.41))));
	vec3 side = mix(COLOR.rgb, vec3(0.98, 0.94, 0.86), 0.45) * (vec3(0.7, 0.68, 0.72) - facing.x * 0.1);
	COLOR.rgb = mix(side, COLOR.rgb * 1.03, top);
}

void fragment() {
	ALBEDO = COLOR.rgb;
}
