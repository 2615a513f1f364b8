// An evening sky on a flat backdrop, with the sun's glow low over the mountains.
shader_type spatial;
render_mode unshaded;

#include "res://art/shading.gdshaderinc"

uniform vec3 horizon : source_color;
uniform vec3 middle : source_color;
uniform vec3 zenith : source_color;
uniform vec3 glow : source_color;
uniform vec2 sun_bearing = vec2(-0.075, 0.048);

varying vec2 bearing;
varying vec2 sun_on_screen;

void vertex() {
	bearing = VERTEX.xy / 200.0;
	vec4 sun = MODELVIEW_MATRIX * vec4(sun_bearing * 200.0, 0.0, 1.0);
	sun_on_screen = sun.xy / min(sun.z, -0.001);
}

void fragment() {
	vec3 color = mix(horizon, middle, smoothstep(0.025, 0.115, bearing.y));
	color = mix(color, zenith, smoothstep(0.09, 0.24, bearing.y));
	// Measured on the screen, so that the sun stays round when the skyline is stretched.
	float sun = length(VERTEX.xy / min(VERTEX.z, -0.001) - sun_on_screen);
	color = mix(color, glow, exp(-sun * 14.0));
	ALBEDO = mix(color, vec3(1.0, 0.99, 0.92), ramp(0.0185, 0.017, sun));
}
