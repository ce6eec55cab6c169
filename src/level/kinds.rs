//! The one table of everything that a legend can name.
//!
//! It drives the reader, its range errors and spelling suggestions, the fingerprint, the editor's
//! palette and forms, and the test of the level maker's guide. A new thing needs one entry here.

use super::{
    Thing, Tile, Unit,
    field::{Field, Form},
    kind::Kind,
    thing::LONGEST_TRIP,
};

const TRIP: Form = Form::Number(-LONGEST_TRIP..=LONGEST_TRIP);
const WAIT: Form = Form::Number(1..=3600);
const PERIOD: Form = Form::Number(30..=3600);
const BYTE: Form = Form::Number(0..=255);
const FEW: Form = Form::Number(1..=8);
const FLAG: Form = Form::Choice(&["false", "true"]);
const AIM: Form = Form::Choice(&["Konami", "Cyclon", "Sharp"]);

macro_rules! unit {
    () => {
        None
    };
    ($unit:ident) => {
        Some(Unit::$unit)
    };
}

/// `kind!(Variant, glyph, help)`, then `{ field: form, help, unit; … }` if it has fields.
macro_rules! kind {
    ($name:ident, $glyph:literal, $help:literal) => {
        Kind::new(stringify!($name), $glyph, $help, || Thing::$name, &[])
    };
    ($name:ident, $glyph:literal, $help:literal, { $($field:ident: $form:expr, $about:literal $(, $unit:ident)?;)+ }) => {{
        const FIELDS: &[Field] = &[$(Field {
            name: stringify!($field),
            form: $form,
            help: $about,
            unit: unit!($($unit)?),
            get: |thing| if let Thing::$name(it) = thing { Some((&it.$field).into()) } else { None },
            put: |thing, node| {
                if let Thing::$name(it) = thing {
                    it.$field = node.read()?;
                }
                Ok(())
            },
        }),+];
        Kind::new(stringify!($name), $glyph, $help, || Thing::$name(Default::default()), FIELDS)
    }};
}

macro_rules! gunner {
    ($name:ident, $glyph:literal, $help:literal) => {
        kind!($name, $glyph, $help, {
            aim: AIM, "the method that turns the hero's offset into an angle";
            every: WAIT, "the ticks from the start of one volley to the next", Ticks;
            speed: Form::Speed(0x0040..=0x1000), "the bullets' speed, in 256ths of a pixel a tick", Speed;
            range: Form::Number(0..=1024), "how near the hero must be, in pixels", Pixels;
            burst: FEW, "how many shots follow each other in a volley";
            spread: FEW, "how many bullets fan out in each shot";
            lead: FLAG, "whether it aims at where the hero is going to be";
        })
    };
}

/// Every kind of thing, in the order of the editor's palette.
pub static KINDS: &[Kind] = &[
    kind!(Goal, 'G', "ends the level"),
    kind!(Checkpoint, 'C', "where the hero comes back after a death"),
    kind!(Tangerine, 'o', "to collect; a line of them shows the way"),
    kind!(Star, '*', "to hide off the main path"),
    kind!(Heart, 'H', "gives back a lost heart"),
    kind!(Sign, '!', "shows its text when the hero is near", {
        text: Form::Text, "what it says; {Jump} and the like become the player's own keys";
    }),
    kind!(Spring, 'S', "throws the hero up, and higher with Jump held"),
    kind!(Cannon, 'O', "swallows the hero and fires them along its barrel", {
        angle: BYTE, "where it points: 0 is right, 64 down, 128 left and 192 up", Angle;
        sweep: Form::Number(0..=128), "how far it swings to each side, in 256ths of a turn", Angle;
        auto: FLAG, "whether it fires without waiting for Jump";
    }),
    kind!(Lift, 'L', "a ledge that goes there and back", {
        right: TRIP, "how many tiles to the right it goes; negative for the left", Tiles;
        up: TRIP, "how many tiles up it goes; negative for down", Tiles;
        period: PERIOD, "the ticks there and back", Ticks;
        phase: BYTE, "how far into the trip it starts, in 256ths", Phase;
        width: FEW, "its width, in tiles", Tiles;
    })
    .turning("up", "right"),
    kind!(Crumble, '~', "a ledge that gives way soon after it is stood on").filling(Tile::Crumble),
    kind!(Crate, 'X', "a block that a roll or a pip breaks", {
        holds: Form::Choice(&["Nothing", "Tangerines", "Heart"]), "what is inside";
    })
    .filling(Tile::Crate),
    kind!(Beetle, 'B', "patrols, and turns at walls and edges", {
        facing: Form::Choice(&["Left", "Right"]), "the way it sets off";
        speed: Form::Speed(0..=0x0400), "its pace, in 256ths of a pixel a tick", Speed;
    }),
    kind!(Frog, 'F', "hops toward the hero", {
        every: WAIT, "the ticks that it sits between hops", Ticks;
    }),
    kind!(Wasp, 'W', "flies to and fro or in a circle, and can't be stomped", {
        across: TRIP, "how many tiles it swings to each side; negative to start the other way", Tiles;
        up: TRIP, "how many tiles it swings above and below", Tiles;
        period: PERIOD, "the ticks there and back, or once round", Ticks;
        phase: BYTE, "how far round it starts, in 256ths", Phase;
    })
    .turning("across", "up"),
    gunner!(Turret, 'T', "stays where it is put, even in the air, and fires"),
    gunner!(Guard, 'U', "patrols, and stops to fire"),
    kind!(Boss, 'M', "fights in an arena one screen in size, centred on it", {
        aim: AIM, "its method, which picks which of the three it is";
    }),
];
