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
const TURN: f32 = 0.5;
/// Where his lips are on screen, from the centre of a level head.
pub const LIPS: Vec2 = vec2(5.5, 3.5);

/// The centre and radii of his muzzle.
const MUZZLE: (Vec3, Vec3) = (vec3(0.0, 3.0, 5.2), vec3(4.6, 3.1, 3.6));

impl Face {
    /// The near eye and the far one.
    fn eyes(self) -> [&'static str; 2] {
        match self {
            Self::Content | Self::Joyful => [".ww. wwww wwkw wwkw .ww.", "ww. www wkw wkw ww."],
            Self::Blinking => [".... .dd. dddd kkkk .dd.", "... dd. ddd kkk dd."],
            Self::Keen | Self::Puffed => ["ww.. wwww wwkw wwkw .ww.", "..w www wkw wkw ww."],
            Self::Blowing => [".... kkkk wwkw wwkw .ww.", "... kkk wkw wkw ww."],
            Self::Laughing => [".ss. skks kssk ssss ....", "ss. sks ksk sss ..."],
            Self::Alarmed => [".ww. wwww wwkw wwww .ww.", "www www wkw www ww."],
            Self::Wincing => [".ss. skss sskk skss ....", "ss. ssk kks ssk ..."],
            Self::Dazed => [".ww. wkww wwww wwww .ww.", "ww. www www wkw www"],
            Self::Gazing => [".ww. wwkw wwkw wwww .ww.", "ww. wkw wkw www ww."],
        }
    }

    fn mouth(self) -> &'static str {
        match self {
            Self::Content | Self::Blinking => "m...... .m....m ..mmmm.",
            Self::Keen => "mm....m .mwwwwm ..mmmm.",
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
    let mut skull = egg(vec3(0.0, -1.2, -1.8), vec3(6.8, 6.4, 6.0)).of(FUR);
    for (root, tip) in [(0.5, vec2(3.4, -9.2)), (-1.0, vec2(-1.0, -10.0)), (-2.5, vec2(-5.4, -8.6))]
    {
        skull = skull.with(limb(vec3(root, -6.0, 0.0), (tip + sway).extend(0.0), 1.7, 0.4), 0.6);
    }
    let mut mask = egg(vec3(0.0, -1.4, 2.8), vec3(4.8, 4.0, 2.5)).of(CHEEK);
    for side in SIDES {
        skull = skull
            .with(limb(vec3(side * 4.5, 0.0, -3.0), vec3(side * 7.0, 5.0, -4.0), 2.6, 0.6), 1.0);
        let pad = egg(vec3(side * 4.7, 0.5, 2.0), vec3(3.6, 5.2, 2.2)).rolled(side * -0.12);
        mask = mask.with(pad, 0.3);
    }
    let mut muzzle = egg(MUZZLE.0, MUZZLE.1).of(SKIN);
    if face == Face::Puffed {
        muzzle = muzzle
            .with(ball(vec3(-2.6, 2.8, 5.0), 3.0), 0.6)
            .with(ball(vec3(2.6, 2.8, 4.0), 3.0), 0.6);
    }
    let beard = limb(vec3(0.0, 4.6, 3.6), vec3(0.0, 7.6, 5.6), 2.6, 0.7).of(FUR);
    skull.and(mask).and(muzzle).and(beard)
}

/// The whole head, in three-quarter view.
pub fn head(face: Face, sway: Vec2) -> Puppet {
    let [near, far] = face.eyes();
    sculpt(face, sway)
        .yaw(TURN)
        .decal(vec3(1.0, -2.5, 6.5), near)
        .decal(vec3(5.4, -2.5, 6.5), far)
        .decal(vec3(4.5, 1.5, 9.0), "d.d")
        .decal(vec3(3.2, 3.5, 9.0), face.mouth())
}

/// The face from the front with sculpted features, for pictures too large for text art.
pub fn portrait() -> Puppet {
    let eye = |side: f32| {
        let pupil = vec3(side * 1.7, -1.6, 6.1);
        egg(vec3(side * 1.9, -1.8, 4.8), vec3(1.7, 2.1, 1.3))
            .of(SNOW)
            .paint(egg(pupil, vec3(1.1, 1.35, 1.0)), SOOT)
            .paint(ball(pupil + vec3(-0.35, -0.5, 0.0), 0.42), SNOW)
            .and(limb(vec3(side, -4.8, 4.6), vec3(side * 3.2, -4.4, 4.2), 0.55, 0.4).of(PALE_FUR))
            .and(egg(vec3(side * 0.8, 1.2, 8.0), vec3(0.45, 0.32, 0.3)).of(CHEEK))
    };
    // A skin just proud of the muzzle, trimmed to a crescent.
    let grin = egg(MUZZLE.0, MUZZLE.1 + 0.05)
        .of(SOOT)
        .cut(disc(vec3(0.0, -3.6, 5.0), 6.7, 9.0))
        .cut(ring(vec3(0.0, 1.7, 6.0), 8.6, 5.0))
        .cut(beyond(Vec3::Z * 6.5, Vec3::NEG_Z))
        .paint(disc(vec3(0.0, 5.8, 5.0), 1.5, 9.0), RED)
        .paint(disc(vec3(0.0, -3.6, 5.0), 7.3, 9.0), SNOW);
    sculpt(Face::Joyful, Vec2::ZERO).and_all(SIDES.map(eye)).and(grin)
}
