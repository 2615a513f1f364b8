// A pulsing wall of light on an open cylinder, fading upwards.
shader_type spatial;
render_mode unshaded, cull_disabled, depth_draw_never;

global uniform float wind_time;
uniform vec4 color : source_color;
uniform float height = 1.0;

varying float rise;

void vertex() {
	rise = VERTEX.y / max(height, 0.001) + 0.5;
}

void fragment() {
	float rays = 0.85 + 0.15 * sin(UV.x * TAU * 9.0 + wind_time * 3.0);
	float fade = max(1.0 - rise / max(rays, 0.001), 0.0);
	ALBEDO = color.rgb;
	// The near side stays faint, so that it does not veil what stands within.
	ALPHA = color.a * fade * fade * (0.85 + 0.15 * sin(wind_time * 5.0)) * (FRONT_FACING ? 0.25 : 1.0);
}
