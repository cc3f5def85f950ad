// The manual's pictures: the exported meshes round the parts that the collision check uses.
// It opens only in build/hardware/case, beside the meshes and bodies.scad.

use <case.scad>
include <layout.scad>
include <bodies.scad>

view = "closed"; // [closed, exploded]

apart = view == "exploded" ? 1 : 0;
$vpr = apart ? [56, 0, -22] : [36, 0, -14];
$vpt = apart ? [0, 0, 16] : [0, -2, -6];
$vpd = apart ? 560 : 350;

module printed(part, colour, z) translate([0, 0, z * apart]) {
    color(colour) rotate([0, part == "lid" ? 180 : 0, 0]) import(str(part, ".stl"));
    color("#2b323b") engraving_shadow(part);
}

// Exploded, it lies face down, as it does while it is put together.
rotate([0, 180 * apart, 0]) {
    printed("lid", "#aab4c0", 48);
    printed("base", "#748296", -68);
    translate([16, -38, 0] * apart) printed("hatch", "#aab4c0", -80);
    color("#1d8a52") between(-board_thickness, 0) outline(0);
    for (body = bodies) color(body[0]) translate(body[2]) scale(body[3])
        if (body[1]) cylinder(d = 1, h = 1, center = true, $fn = 48);
        else cube(1, center = true);
}
