//! The foes that must be beaten.

use std::sync::LazyLock;

use super::*;
use crate::level::{Severity, arena, lint::Site};

kinds! { bosses:
    /// fights in an arena one screen in size, centred on it
    Boss(Boss {
        /// the method that its guns aim by
        aim: Aim = Aim::Cyclon;
        /// what is written over its health
        name: Arc<str> = "".into(), called("this boss's name"), cosmetic;
        /// its looks and size; without one, `Konami` gives `Jaw`, `Cyclon` `Top` and `Sharp` `Orrery`
        body: Option<BossBody> = None;
        /// how many pips it takes, shared evenly among its phases; a returned bullet is worth 8
        health: Option<i32> = None, range(1..=5000);
        /// a list of moves for each phase, which it goes round and round
        phases: Arc<[Arc<[Move]>]> = Arc::default();
    }) { glyph: Some('M'), stands: true, bars_goal: true, check: check_boss }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum BossBody {
    Jaw,
    Top,
    Orrery,
}

/// The sides from which pips are stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Cover {
    Off,
    Front,
    All,
}
crate::schema!(words BossBody, Cover);

crate::schema! {
    /// One step of a boss's phase.
    pub enum Move {
        /// the ticks for which it does nothing
        Rest(Ticks),
        /// the ticks for which it turns to the hero and shudders, to tell of a move
        Brace(Ticks),
        /// leaps or flies to a place
        Go(Go),
        /// leaps to where the hero is
        Pounce(Pounce),
        /// slides at the hero as if on ice, at its own height, and rebounds from the walls
        Charge(Charge),
        /// turns to the hero, warns, and fires a pattern to its end
        Fire(Gun),
        /// the same, but goes straight on to the next move while it fires
        StartFire(Gun),
        /// the sides from which it stops pips until the next `Shield`; a returned bullet always gets through
        Shield(Cover),
    }
}

crate::schema! {
    pub struct Go {
        /// pixels to the right of the middle of the arena
        x: i32 = 0, range(-160..=160), unit(Unit::Pixels), mirror(Negated);
        /// pixels above its floor
        y: i32 = 0, range(0..=140), unit(Unit::Pixels);
        /// how many pixels above the straight line it leaps; negative for a dive
        arc: i32 = 0, range(-140..=140), unit(Unit::Pixels), mirror(Same);
        /// the ticks that it takes
        time: Ticks = Ticks(64), range(10..=600);
    }
}

crate::schema! {
    pub struct Pounce {
        /// how many pixels high it leaps
        arc: i32 = 100, range(1..=140), unit(Unit::Pixels);
        /// the ticks that it takes
        time: Ticks = Ticks(70), range(10..=600);
    }
}

crate::schema! {
    pub struct Charge {
        /// its top speed, in 256ths of a pixel a tick
        speed: Speed = Speed(0x0380), range(0x0040..=0x0800);
        /// the ticks that it goes on for
        time: Ticks = Ticks(180), range(10..=1200);
        /// whether it turns to follow the hero, and doesn't just go from wall to wall
        chase: bool = false;
    }
}

/// A boss with nothing left out. What a level doesn't say is as the shipped boss of that body has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BossScript {
    pub name: Arc<str>,
    pub body: BossBody,
    pub health: u16,
    pub aim: Aim,
    /// None is empty, and nor is the list.
    pub phases: Arc<[Arc<[Move]>]>,
}

/// The files in `bosses/`, in the order of their bodies.
static SHIPPED: LazyLock<[Boss; 3]> = LazyLock::new(|| {
    let files = [
        include_str!("../../../bosses/rustjaw.ron"),
        include_str!("../../../bosses/cyclone.ron"),
        include_str!("../../../bosses/sextant.ron"),
    ];
    files.map(|text| match Thing::parse(text) {
        (Some(Thing::Boss(boss)), problems) if problems.iter().next().is_none() => boss,
        (_, problems) => panic!("a shipped boss is sound: {problems}"),
    })
});

impl Boss {
    pub fn script(&self) -> BossScript {
        let body = self
            .body
            .unwrap_or([BossBody::Jaw, BossBody::Top, BossBody::Orrery][self.aim as usize]);
        let shipped = &SHIPPED[body as usize];
        let has_moves = !self.phases.is_empty() && self.phases.iter().all(|it| !it.is_empty());
        BossScript {
            name: if self.name.is_empty() { &shipped.name } else { &self.name }.clone(),
            body,
            health: self.health.or(shipped.health).unwrap_or(1) as u16,
            aim: self.aim,
            phases: if has_moves { &self.phases } else { &shipped.phases }.clone(),
        }
    }
}

/// Whether a phase, gone round and round, ever lowers its shield or fires what can be sent back.
fn has_an_opening(moves: &[Move]) -> bool {
    let covers = moves
        .iter()
        .filter_map(|it| if let Move::Shield(cover) = it { Some(*cover) } else { None });
    let is_soft = |it: &Move| matches!(it, Move::Fire(gun) | Move::StartFire(gun) if gun.bullet == Hardness::Soft);
    covers.map(|cover| cover != Cover::All).max().unwrap_or(true) || moves.iter().any(is_soft)
}

/// A boss's gun reaches the whole arena, and its moves say when it fires.
fn sets_a_turrets_field(step: &Move) -> bool {
    let (Move::Fire(gun) | Move::StartFire(gun)) = step else { return false };
    let Gun { range, rest, .. } = Gun::default();
    (gun.range, gun.rest) != (range, rest)
}

fn check_boss(thing: &Thing, site: &mut Site) {
    let Thing::Boss(boss) = thing else { return };
    for (number, moves) in (1..).zip(boss.phases.iter()) {
        if moves.is_empty() {
            let help = "give it a move, such as `Rest(60)`, or remove it";
            site.say(Severity::Error, &format!("phase {number} of this boss has no moves"), help);
        } else if !has_an_opening(moves) {
            let help = "add a `Shield(Off)`, or a `Fire` of soft bullets to send back";
            site.say(Severity::Error, &format!("this boss can't be shot in phase {number}"), help);
        }
        if moves.iter().any(sets_a_turrets_field) {
            let what = format!("`range` and `rest` do nothing in phase {number} of this boss");
            site.say(
                Severity::Warning,
                &what,
                "remove them; a `Rest` after the `Fire` makes it wait",
            );
        }
    }
    arena::check_fit(thing, site);
}
