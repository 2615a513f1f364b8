// Colours a beast by its skin. A vertex's alpha picks the colour, in tenths below 1.
shader_type spatial;
render_mode specular_disabled, shadows_disabled, diffuse_lambert_wrap;

uniform vec3 coat : source_color;
uniform vec3 belly : source_color;
uniform vec3 marking : source_color;
uniform vec3 accent : source_color;
uniform vec3 scarf : source_color;
uniform float flash = 0.0;
uniform float fade = 0.0;

void vertex() {
	vec3 colors[6] = {vec3(1.0), coat, belly, marking, accent, scarf};
	COLOR.rgb *= colors[clamp(int(round((1.0 - COLOR.a) * 10.0)), 0, 5)];
}

void fragment() {
	// Dithered, since a see-through beast would show its own insides.
	vec2 dot_at = mod(floor(FRAGCOORD.xy), 2.0);
	if (fade * 0.3 > mod(dot_at.x * 2.0 + dot_at.y * 3.0, 4.0) / 4.0 + 0.125) {
		discard;
	}
	vec3 color = mix(COLOR.rgb, vec3(0.55, 0.9, 0.85), fade * 0.5);
	ALBEDO = mix(color, vec3(1.0), flash * 0.85);
	ROUGHNESS = 0.5;
}
