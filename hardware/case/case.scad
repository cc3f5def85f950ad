// The pad's case. Its positions are in layout.scad, which is read from the circuit board.
// Millimetres from the middle of the circuit board's front face. No overhang is steeper than 45 degrees.

part = "lid"; // [lid, base, hatch, spacer]

/* [Shell] */
wall = 2.4;
lid_thickness = 1.4;
floor_thickness = 2;
// Above the board. The glass reaches 6.8, and the caps 10.
front_room = 7.2;
// Below the board. The Pico in its sockets reaches 16.5, and a USB plug 17.6.
back_room = 18;
chamfer = 1.2;
engraving_depth = 0.4;

/* [Fit] */
// Round the circuit board
board_gap = 0.4;
// Between printed parts
print_gap = 0.2;
// For a 12 mm cap
cap_opening = 12.9;
// Round the display's picture
window_margin = 0.8;
// For a plug of up to 10.6 x 8.5
usb_opening = [12, 9.2];
slider_opening = [10, 8];
bootsel_diameter = 4.5;
light_diameter = 3.6;
// Inside the rings that show where the feet go
foot_diameter = 8.6;

/* [M3 screws] */
screw_clearance = 3.4;
screw_pilot = 2.6;
screw_head = 6.4;
post_diameter = 6.4;
nut_across_flats = 5.7;
nut_pocket = 2.8;

/* [Hidden] */
include <layout.scad>

$fn = 24;
nudge = 0.01;
face_z = front_room + lid_thickness;
seam_z = -board_thickness;
back_z = seam_z - back_room - floor_thickness;
lip_height = 1.2;
outside = board_gap + wall;

hatch_size = holder_size + [3, 3];
hatch_top_y = holder_at.y + hatch_size.y / 2;
ridge_radius = 6.4;
// Just clear of the holder on its tape.
hatch_rib_z = seam_z - 14.6;
// The corner screws are sunk to here, so that 25 mm ones bite deep into the lid and stay inside it.
screw_head_z = -18.6;

module between(low, high) translate([0, 0, low]) linear_extrude(high - low) children();
module at_each(points) for (point = points) translate(point) children();

module outline(grown) offset(r = board_radius + grown, $fn = 48)
    square(board_size - [2, 2] * board_radius, center = true);

// The outside of the shell, from a chamfered face to a square one.
module block(face, other) hull() {
    inward = sign(other - face);
    between(min(face, other), max(face, other)) outline(outside - chamfer);
    between(min(face + inward * chamfer, other), max(face + inward * chamfer, other)) outline(outside);
}

// Each runs into its corner, which stiffens it.
module posts() for (screw = screws_at) hull()
    at_each([screw, screw + 6 * [sign(screw.x), sign(screw.y)]]) circle(d = post_diameter);

module lettering(words, size)
    text(words, size, "DejaVu Sans:style=Bold", halign = "center", valign = "center", $fn = 8);

module countersunk_hole(head_z) rotate_extrude() polygon([
    [0, back_z - 1], [screw_head / 2, back_z - 1], [screw_head / 2, head_z],
    [screw_clearance / 2, head_z + (screw_head - screw_clearance) / 2], [screw_clearance / 2, 0], [0, 0]
]);

// Circle, triangle, square, star and plus, as on the screen.
module pile_symbol(index) {
    if (index == 0) circle(d = 4.6);
    if (index == 1) polygon([[0, 2.3], [-2.6, -2.1], [2.6, -2.1]]);
    if (index == 2) square(4.2, center = true);
    if (index == 3) polygon([for (i = [0:9]) (i % 2 ? 1.3 : 3) * [sin(36 * i), cos(36 * i)]]);
    if (index == 4) for (turn = [0, 90]) rotate(turn) square([4.8, 1.6], center = true);
}

module face_engraving() {
    for (seat = piles_at, index = [0:4])
        translate(seat[index] - [sign(seat[index].x) * 11.5, 0]) pile_symbol(index);
    for (action = actions_at) translate(action - [sign(action.x) * 5, 10.5]) lettering("ACTION", 3);
    translate([picture_at.x, piles_at[0][4].y]) lettering("SPIT", 9);
    translate(light_at + [7, 0]) lettering("ON", 3);
}

module face_openings() {
    at_each(concat(piles_at[0], piles_at[1], actions_at)) square(cap_opening, center = true);
    translate(light_at) circle(d = light_diameter);
    translate(piezo_at) {
        circle(d = 1.8, $fn = 16);
        for (turn = [0:60:300]) rotate(turn) translate([3.4, 0]) circle(d = 1.8, $fn = 16);
    }
}

// Bevelled, because both players look at the picture from the side.
module window() translate(picture_at) hull()
    for (step = [[front_room - nudge, 0], [face_z, lid_thickness]])
        between(step[0], step[0] + nudge)
            square(picture_size + [2, 2] * (window_margin + step[1]), center = true);

// Closes the base's USB notch above the plug.
module tongue() between(seam_z - usb_depth + usb_opening[1] / 2, seam_z + lip_height + 1)
    translate([usb_at.x - usb_opening[0] / 2 + print_gap, board_size.y / 2 + board_gap])
        square([usb_opening[0] - 2 * print_gap, wall]);

module lid() {
    lid_shell();
    tongue();
}

module lid_shell() difference() {
    block(face_z, seam_z);
    between(seam_z - nudge, 0) outline(board_gap);
    between(-nudge, front_room) difference() {
        outline(board_gap);
        posts();
        // Ribs take the weight of a hand, which would otherwise bend the lid on to the glass.
        for (side = [-1, 1]) translate(picture_at + [0, side * (picture_size.y / 2 + 6)])
            square([picture_size.x + 10, 2], center = true);
    }
    // The rebate for the base's lip.
    between(seam_z - nudge, seam_z + lip_height + print_gap) difference() {
        outline(outside + 1);
        outline(outside - wall / 2 - print_gap / 2);
    }
    between(-1, front_room + 0.4) at_each(screws_at) circle(d = screw_pilot);
    between(-1, 5.5) translate(hatch_screw_at) square(screw_clearance + 1, center = true);
    between(front_room - 1, face_z + 1) face_openings();
    between(face_z - engraving_depth, face_z + 1) face_engraving();
    window();
}

// Three edges sit in a bevel. The bottom one slopes the other way, and hooks inside the floor.
module hatch_plate(shrink, beyond) translate(holder_at) hull() {
    t = floor_thickness;
    between(back_z - beyond, back_z + nudge)
        translate([0, t / 2]) square(hatch_size + [2 * t, t] - [2, 2] * shrink, center = true);
    between(back_z + t - nudge, back_z + t + beyond)
        translate([0, -t / 2]) square(hatch_size + [0, t] - [2, 2] * shrink, center = true);
}

// Carries the hatch's screw. It is a gable, so that its socket in the base prints without support.
module hatch_ridge(shrink, beyond) intersection() {
    radius = ridge_radius - shrink + beyond;
    hull() at_each([hatch_screw_at, [holder_at.x, hatch_top_y - 1]])
        translate([0, 0, back_z - beyond]) cylinder(r1 = radius, r2 = 0.5, h = radius - 0.5);
    between(back_z - 1, 0) translate([holder_at.x - 10, hatch_top_y - 1]) square([20, 20]);
}

module hatch_engraving() translate(holder_at) mirror([1, 0]) {
    translate([0, 4]) lettering("3 x AAA", 4.5);
    translate([0, -4]) lettering("NO LITHIUM", 3);
}

module hatch() difference() {
    union() {
        hatch_plate(print_gap, 0);
        hatch_ridge(print_gap, 0);
        // Keeps the cells in their holder when the pad is knocked.
        between(back_z + 1, hatch_rib_z) translate(holder_at) square([holder_size.x - 4, 3], center = true);
    }
    translate(hatch_screw_at) countersunk_hole(back_z);
    between(back_z - 1, back_z + engraving_depth) hatch_engraving();
}

module warning(lines) for (row = [0:len(lines) - 1]) translate([0, -5 * row]) lettering(lines[row], 3);

module back_engraving() {
    translate(bootsel_at - [0, 6.5]) mirror([1, 0]) lettering("BOOTSEL", 3);
    translate(slider_at + [slider_on_side * 7, -3]) mirror([1, 0]) lettering("ON", 3);
    translate(slider_at - [slider_on_side * 7, 3]) mirror([1, 0]) lettering("OFF", 3);
    translate([-42, -20]) mirror([1, 0]) warning(["WARNING", "SMALL PARTS", "NOT FOR", "UNDER 3s"]);
    translate([42, -20]) mirror([1, 0]) warning(["ONLY AN", "ADULT MAY", "CHANGE", "THE CELLS"]);
    // Behind the corner buttons, so that no press can tip the pad.
    for (screw = screws_at) translate([screw.x, sign(screw.y) * piles_at[0][0].y]) difference() {
        circle(d = foot_diameter + 1.6);
        circle(d = foot_diameter);
    }
}

// For pictures, whose lighting leaves engraving without a shadow.
module engraving_shadow(of) {
    if (of == "lid") between(face_z - engraving_depth, face_z - nudge) face_engraving();
    else between(back_z + nudge, back_z + engraving_depth)
        if (of == "base") back_engraving(); else hatch_engraving();
}

// Open at the seam, so that the board drops in and nothing has to be bridged.
module notch(x, width, depth) between(seam_z - depth, 1)
    translate([x - width / 2, board_size.y / 2 - 1]) square([width, outside + 2]);

module base() difference() {
    union() {
        difference() {
            block(back_z, seam_z + lip_height);
            between(seam_z, 1) outline(outside - wall / 2 + print_gap / 2);
            between(back_z + floor_thickness, 1) difference() {
                outline(board_gap);
                posts();
                // Props under the buttons that are furthest from a screw.
                at_each(concat(actions_at, [for (seat = piles_at) seat[2]])) circle(d = 5, $fn = 12);
            }
        }
        between(back_z + 1, screw_head_z + 4) at_each(screws_at) circle(d = screw_head + 3.6);
        // It reaches the circuit board, which shuts the nut in.
        between(back_z + nudge, seam_z) hull() {
            translate(hatch_screw_at) circle(r = ridge_radius);
            translate([holder_at.x - ridge_radius, hatch_top_y]) square([2 * ridge_radius, 1]);
        }
    }
    hatch_plate(0, nudge);
    hatch_ridge(0, nudge);
    translate(hatch_screw_at) {
        countersunk_hole(back_z);
        between(seam_z - nut_pocket, 0) circle(d = nut_across_flats / cos(30), $fn = 6);
    }
    at_each(screws_at) countersunk_hole(screw_head_z);
    between(back_z - 1, seam_z) translate(bootsel_at) circle(d = bootsel_diameter);
    between(back_z - 1, back_z + engraving_depth) back_engraving();
    notch(usb_at.x, usb_opening[0], usb_depth + usb_opening[1] / 2);
    notch(slider_at.x, slider_opening[0], slider_opening[1]);
}

// Holds the display's far end level with its header.
module spacer() linear_extrude(2.54) difference() {
    circle(d = 4.6);
    circle(d = 2.4);
}

// Each part comes out the way up that it prints.
if (part == "lid") rotate([0, 180, 0]) lid();
if (part == "base") base();
if (part == "hatch") hatch();
if (part == "spacer") spacer();
