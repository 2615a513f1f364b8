// Streaks of rain on an upright quad.
shader_type spatial;
render_mode unshaded, depth_draw_never;

global uniform float wind_time;

void fragment() {
	float lane = (UV.x + UV.y * 0.06) * 26.0;
	float fall = fract(UV.y * 2.0 - wind_time * 1.7 + sin(floor(lane) * 12.9) * 43.7);
	ALBEDO = vec3(0.75, 0.9, 1.0);
	ALPHA = step(fract(lane), 0.25) * smoothstep(0.55, 0.9, fall) * sqrt(abs(sin(UV.x * PI)));
}
