// Colours a beast by its skin. A vertex's alpha picks the colour, in tenths below 1.
shader_type spatial;
render_mode specular_disabled, shadows_disabled, diffuse_lambert_wrap;

uniform vec3 coat : source_color;
uniform vec3 belly : source_color;
uniform vec3 marking : source_color;
uniform vec3 accent : source_color;
uniform vec3 scarf : source_color;
uniform float flash = 0.0;

void vertex() {
	vec3 colors[6] = {vec3(1.0), coat, belly, marking, accent, scarf};
	COLOR.rgb *= colors[int(round((1.0 - COLOR.a) * 10.0))];
}

void fragment() {
	ALBEDO = mix(COLOR.rgb, vec3(1.0), flash * 0.85);
	ROUGHNESS = 0.5;
}
