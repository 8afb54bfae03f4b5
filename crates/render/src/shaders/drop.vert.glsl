// A drop of rain or a flake of snow. They fill a box that repeats across the world, so they keep
// their places as the camera turns. The box is of a size with the view: half of the drops are in
// one and half in the next larger, and each half fades out before it changes size.

// The metres from the eye within which they are seen.
uniform float depth;
// The share of them that are snow.
uniform float snowy;
// The clock, unless it is to stand still.
uniform float fallen;
// In clip space.
uniform vec2 pixel;

// The triangle holds the circle of radius 1.
out vec2 within;
flat out vec4 tint;

void main() {
    int number = gl_VertexID / 3, corner = gl_VertexID % 3;
    vec3 seed = vec3(number % 97, number / 97, 0.0) * 7.31;
    vec3 place = vec3(hash(seed), hash(seed + 11.7), hash(seed + 23.3));
    float luck = hash(seed + 41.9), odd = float(number & 1);
    bool isSnow = hash(seed + 57.1) < snowy;

    float level = log2(depth), nearest = 2.0 * round((level - odd) * 0.5) + odd, side = exp2(nearest);
    // In boxes a second. A whole number of them must go by in the clock's 1200 seconds.
    vec3 velocity = isSnow ? vec3(0.015, -0.04, 0.005) : vec3(0.1, -0.6, 0.04);
    place += velocity * fallen * (1.0 + floor(luck * 4.0) / 6.0);
    place.xz += isSnow ? 0.008 * sin(fallen * 6.2831853 / vec2(4, 5) + luck * 60.0) : vec2(0.0);
    // A long lens sees more of a box that is farther off.
    float ahead = clamp(0.29 / length(toTop), 0.55, 1.1);
    vec3 centre = eye + toMiddle * side * ahead, inBox = fract(place - centre / side) - 0.5;
    vec3 point = centre + inBox * side;

    vec4 head = viewProjection * vec4(point, 1.0);
    vec4 tail = viewProjection * vec4(point - velocity * side * 0.03, 1.0);
    // Sizes are in pixels from here on. What is thinner than one is drawn fainter instead.
    float radius = (isSnow ? 0.003 + 0.003 * luck : 0.0017) * ahead * side / head.w / max(pixel.x, pixel.y);
    vec2 streak = (tail.xy / tail.w - head.xy / head.w) / pixel, along = normalize(streak + 1e-4);
    float width = clamp(radius, 1.0, 9.0), reach = isSnow ? width : max(length(streak), width);
    within = corner == 0 ? vec2(0, 2) : vec2(corner == 1 ? -1.732 : 1.732, -1);
    vec2 offset = vec2(along.y, -along.x) * within.x * width + along * within.y * reach;
    gl_Position = head + vec4(offset * pixel * head.w, 0.0, 0.0);

    float opacity = (1.0 - abs(level - nearest)) * (1.0 - smoothstep(0.42, 0.5, max(abs(inBox.x), max(abs(inBox.y), abs(inBox.z)))));
    opacity = sqrt(opacity) * min(radius, 1.0) * (isSnow ? 1.0 : 0.5);
    vec3 colour = isSnow ? flakes * (1.0 - 0.45 * night) : min(horizon * 1.1 + 0.22, 1.0);
    tint = vec4(sqrt(colour), 1.0) * opacity;
    if (head.w < side * 0.1) {
        gl_Position = vec4(0.0);
    }
}
