//! Tumbling bits of whatever just broke.

use crate::sprites::studio::*;

pub fn sprites() -> Vec<Sprite> {
    let bits = bits();
    let plan = centred("fx_debris", 12, 12).frames(4, 4).rows(bits.len());
    vec![plan.posed(move |cue| bits[cue.row](cue).roll(cue.phase() + 0.5))]
}

/// Wood, rock, ice, metal, leaf, shell and confetti.
fn bits() -> [fn(Cue) -> Piece; 7] {
    const HERE: Vec3 = Vec3::ZERO;
    [
        |_| block(HERE, vec3(3.8, 1.3, 1.0), 0.4).of(WOOD),
        |_| block(HERE, vec3(2.6, 2.2, 2.0), 1.0).facing(vec3(0.4, 0.3, 1.0)).of(SANDSTONE),
        |_| {
            gem(HERE, [vec2(5.0, 0.0), vec2(-1.0, 2.6), vec2(-4.0, 0.0), vec2(-1.0, -2.6)], 0.8)
                .of(ICE)
        },
        |_| {
            block(HERE, vec3(1.0, 2.4, 1.2), 0.4).of(STEEL).with(rod(HERE, Vec3::X * 4.0, 1.0), 0.0)
        },
        |_| egg(HERE, vec3(3.8, 1.7, 1.0)).of(LEAF),
        |_| ball(HERE, 3.4).of(VIOLET).cut(ball(Vec3::Y * 3.0, 3.4)),
        |cue| block(HERE, vec3(2.2, 1.4, 1.0), 0.3).of([RED, YELLOW, TEAL, PLASMA][cue.frame]),
    ]
}
