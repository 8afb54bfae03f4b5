// Where a vertex of a part is at this moment.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
// The part's axes, with its origin in their fourth components.
layout(location = 2) in vec4 axisX;
layout(location = 3) in vec4 axisY;
layout(location = 4) in vec4 axisZ;
// Born and gone, on the same count as `elapsed`; then the pivot.
layout(location = 5) in vec4 life;
layout(location = 6) in vec4 colourBytes;
layout(location = 7) in vec4 accentBytes;
// Surface, glazing, rows and motion.
layout(location = 8) in vec4 look;

uniform float elapsed;

const float ARRIVING = 0.8;
const float LEAVING = 0.4;
const float FALLING = 1.4;

// From 0 to 1, going a little too far on the way.
float spring(float t) {
    t -= 1.0;
    return 1.0 + t * t * (2.4 * t + 1.4);
}

vec3 partOrigin() {
    return vec3(axisX.w, axisY.w, axisZ.w);
}

vec3 partSize() {
    return vec3(length(axisX.xyz), length(axisY.xyz), length(axisZ.xyz));
}

vec3 turned(vec3 arm, vec3 axle, float angle) {
    vec3 along = axle * dot(axle, arm);
    return along + (arm - along) * cos(angle) + cross(axle, arm) * sin(angle);
}

void pose(out vec3 point, out vec3 facing) {
    uint motion = uint(look.w);
    mat3 axes = mat3(axisX.xyz, axisY.xyz, axisZ.xyz);
    vec3 origin = partOrigin(), local = position;
    float arrived = clamp((elapsed - life.x) / ARRIVING, 0.0, 1.0);
    float staying = clamp((life.y - elapsed) / LEAVING, 0.0, 1.0);

    if (motion == Motion_Fade) {
        arrived = 1.0;
    } else if (motion == Motion_Blink) {
        staying *= step(mod(clock - life.z, SIGNAL_SECONDS), life.w);
    } else if (motion == Motion_Rise) {
        local.y *= spring(arrived) * staying;
    } else if (motion == Motion_Sweep) {
        local.z = (local.z + 0.5) * min(arrived * 1.6, 1.0) - 0.5;
    } else if (motion == Motion_Drop) {
        float left = 1.0 - clamp((elapsed - life.x) / FALLING, 0.0, 1.0);
        local *= min(arrived * 4.0, 1.0);
        origin.y += 14.0 * left * left;
    } else if (motion == Motion_Drive) {
        local *= min(arrived * 4.0, 1.0) * staying;
        origin.xz += life.zw * clamp((elapsed - life.x) / max(life.y - life.x, 0.01), 0.0, 1.0);
    } else if (motion == Motion_Smoke) {
        float age = fract(clock / 6.0 + origin.y * 10.0 + origin.x * 0.37);
        local *= arrived * sqrt(age) * (1.0 - age * age) * 1.9;
        origin += vec3(age * age * 2.0, age * 2.9, sin(age * 5.0) * 0.25) * axisY.y;
    } else {
        local *= spring(arrived) * staying;
    }
    // A part that is not there collapses to a point, and covers no pixel.
    point = origin + axes * local * sign(arrived * staying);
    facing = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])) * normal;

    if (motion == Motion_Slew) {
        float angle = 0.8 * sin(cycle(15.0) + life.z + life.w);
        mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
        point.xz = life.zw + turn * (point.xz - life.zw);
        facing.xz = turn * facing.xz;
    } else if (motion == Motion_Spin) {
        point = origin + turned(point - origin, normalize(axisZ.xyz), cycle(12.0));
    } else if (motion == Motion_Wheel || motion == Motion_Ride) {
        vec3 axle = normalize(axisZ.xyz), up = vec3(0, 1, 0), toHub = cross(up, axle) * life.z + up * life.w;
        vec3 arm = motion == Motion_Wheel ? point - origin - toHub : -toHub;
        point += turned(arm, axle, cycle(40.0)) - arm;
        facing = motion == Motion_Wheel ? turned(facing, axle, cycle(40.0)) : facing;
    } else if (motion == Motion_Sway) {
        point.x += 0.09 * position.y * sin(cycle(4.0) + origin.x * 0.11 + origin.z * 0.07);
    } else if (motion == Motion_Bob) {
        point.y += 0.07 * sin(cycle(3.0) + life.w);
    } else if (motion == Motion_Flit) {
        point += sin(vec3(cycle(8.0), cycle(5.0), cycle(12.0)) + origin.zxy * 7.0) * vec3(1.2, 0.4, 1.2);
    }
}
