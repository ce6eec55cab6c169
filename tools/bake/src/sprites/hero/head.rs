//! The hero's head and his expressions.

use crate::sprites::studio::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Content,
    Blinking,
    Keen,
    Joyful,
    Laughing,
    Alarmed,
    Wincing,
    Dazed,
    Gazing,
    /// Cheeks full, with the pip-shooter at his lips.
    Puffed,
    Blowing,
}

/// How far his face is turned from the viewer toward where he is going.
pub const TURN: f32 = 0.5;
/// Where his lips are on screen, from the centre of a level head.
pub const LIPS: Vec2 = vec2(5., 3.5);

impl Face {
    /// The near eye and the far one.
    fn eyes(self) -> [&'static str; 2] {
        match self {
            Self::Content | Self::Joyful => [".ww www wkk wkk", "ww. www wkk wkk"],
            Self::Blinking => ["... ddd ddd kkk"; 2],
            Self::Keen | Self::Puffed => ["kk. wwk wkk wkk", ".kk kww wkk wkk"],
            Self::Blowing => ["... kkk wwk wkk", "... kkk kww wkk"],
            Self::Laughing => ["... .k. k.k ..."; 2],
            Self::Alarmed => ["www www wkw www .w."; 2],
            Self::Wincing => ["k.. .kk k.. ...", "..k kk. ..k ..."],
            Self::Dazed => ["k.k .k. k.k ..."; 2],
            Self::Gazing => ["wkk wkk www .w."; 2],
        }
    }

    fn mouth(self) -> &'static str {
        match self {
            Self::Content | Self::Blinking => "n...... .nn...n ...nnn.",
            Self::Keen => "n...... .nwwwwn ..nnnn.",
            Self::Joyful | Self::Laughing => "mwwwwm .mmmmm ..mrm.",
            Self::Alarmed | Self::Gazing => "...mm. ..mmmm ...mr.",
            Self::Wincing => ".mmmmm mwwwwm .mmmm.",
            Self::Dazed => ".mmmm. ...rr. ...rr.",
            Self::Puffed | Self::Blowing => "",
        }
    }
}

/// The head without eyes or mouth, facing the viewer. `sway` blows his quiff about.
pub fn sculpt(face: Face, sway: Vec2) -> Puppet {
    let mut skull = egg(vec3(0., -1.2, -1.8), vec3(6.8, 6.4, 6.)).of(FUR);
    for (root, tip) in [(0.5, vec2(2.5, -10.)), (-1., vec2(-1., -10.6)), (-2.5, vec2(-4.6, -9.))] {
        skull = skull.with(limb(vec3(root, -6., 0.), (tip + sway).extend(0.), 1.7, 0.4), 0.6);
    }
    let mut mask = egg(vec3(0., -1.4, 2.8), vec3(4.5, 3.7, 2.5)).of(SKIN);
    for side in SIDES {
        skull = skull.with(limb(vec3(side * 4.5, 0., -3.), vec3(side * 7., 5., -4.), 2.6, 0.6), 1.);
        let pad = egg(vec3(side * 4.7, 0.5, 2.), vec3(3.6, 5.2, 2.2)).rolled(side * -0.12);
        mask = mask.join(pad, CHEEK, 0.5);
    }
    let mut muzzle = egg(vec3(0., 3., 4.4), vec3(4.5, 2.9, 3.3)).of(SKIN);
    if face == Face::Puffed {
        muzzle =
            muzzle.with(ball(vec3(-2.6, 2.8, 5.), 3.), 0.6).with(ball(vec3(2.6, 2.8, 4.), 3.), 0.6);
    }
    let beard = limb(vec3(0., 4.6, 2.6), vec3(0., 7.4, 4.6), 2.6, 0.7).of(FUR);
    skull.and(mask).and(muzzle).and(beard)
}

/// The whole head, in three-quarter view.
pub fn head(face: Face, sway: Vec2) -> Puppet {
    let [near, far] = face.eyes();
    sculpt(face, sway)
        .yaw(TURN)
        .decal(vec3(0.5, -2., 5.), near)
        .decal(vec3(4.5, -2., 5.), far)
        .decal(vec3(3.5, 1.5, 7.), "d.d")
        .decal(vec3(2.4, 3.5, 7.), face.mouth())
}

/// The face from the front with sculpted features, for pictures too large for text art.
pub fn portrait() -> Puppet {
    let eye = |side: f32| {
        let pupil = vec3(side * 1.75, -1.5, 6.1);
        egg(vec3(side * 1.9, -1.7, 4.8), vec3(1.6, 2., 1.3))
            .of(SNOW)
            .paint(egg(pupil, vec3(1.1, 1.3, 1.)), DARK_FUR)
            .paint(egg(pupil, vec3(0.75, 0.95, 1.)), SOOT)
            .paint(ball(pupil + vec3(-0.35, -0.5, 0.), 0.42), SNOW)
            .and(limb(vec3(side, -4.4, 4.6), vec3(side * 3.2, -4., 4.2), 0.45, 0.35).of(DARK_FUR))
            .and(egg(vec3(side * 0.8, 1.3, 6.9), vec3(0.45, 0.32, 0.3)).of(CHEEK))
    };
    let grin = egg(vec3(0., 3.05, 4.5), vec3(4.5, 2.9, 3.3))
        .of(RED)
        .cut(beyond(Vec3::Y * 2.9, Vec3::NEG_Y))
        .paint(beyond(Vec3::ZERO, Vec3::Y), SOOT)
        .paint(ball(vec3(0., 5.6, 6.8), 1.4), RED)
        .paint(beyond(Vec3::Y * 3.7, Vec3::NEG_Y), SNOW)
        .cut(beyond(Vec3::Z * 6.3, Vec3::NEG_Z));
    sculpt(Face::Joyful, Vec2::ZERO).and_all(SIDES.map(eye)).and(grin)
}
