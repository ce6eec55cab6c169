//! The lit solids that all scenery is built from.

use glam::{Vec2, vec2, vec3};

use super::{
    noise::{mix, progress},
    relief::{Relief, dome, lit},
};

/// `count` evenly spaced numbers from 0 to 1.
pub fn steps(count: f32) -> impl DoubleEndedIterator<Item = f32> + Clone {
    let last = (count as u16).max(2) - 1;
    (0..=last).map(move |step| f32::from(step) / f32::from(last))
}

impl Relief {
    pub fn ball(&mut self, centre: Vec2, radius: f32) {
        self.blob(centre, Vec2::splat(radius), 0.0);
    }

    /// An egg with two radii, turned clockwise by `tilt`.
    pub fn blob(&mut self, centre: Vec2, radii: Vec2, tilt: f32) {
        let (reach, turn) = (radii.max_element() + 1.0, Vec2::from_angle(tilt));
        self.shape(centre - reach, centre + reach, |at| {
            dome(turn.rotate(vec2(turn.x, -turn.y).rotate(at - centre) / radii))
        });
    }

    /// A round-ended rod that tapers from one radius to another.
    pub fn limb(&mut self, from: Vec2, to: Vec2, radii: (f32, f32)) {
        let (reach, along) = (radii.0.max(radii.1) + 1.0, to - from);
        self.shape(from.min(to) - reach, from.max(to) + reach, |at| {
            let part = progress((at - from).dot(along), 0.0, along.length_squared());
            dome((at - from - along * part) / mix(radii.0, radii.1, part))
        });
    }

    pub fn rod(&mut self, from: Vec2, to: Vec2, radius: f32) {
        self.limb(from, to, (radius, radius));
    }

    /// A flat slab with bevelled edges.
    pub fn block(&mut self, corner: Vec2, size: Vec2, bevel: f32) {
        let (from, to) = (corner.round(), (corner + size).round());
        self.shape(from, to, |at| {
            let slope = (at - to + bevel).max(Vec2::ZERO) - (from + bevel - at).max(Vec2::ZERO);
            Some(lit((slope / bevel * 2.2).extend(1.0)) - 0.08)
        });
    }

    /// Something turned on an upright lathe. `profile` gives its middle and radius at each height,
    /// and `grain` adds to its shade by the angle round it and the height.
    pub fn lathe(
        &mut self,
        (top, bottom): (f32, f32),
        profile: impl Fn(f32) -> (f32, f32),
        grain: impl Fn(Vec2) -> f32,
    ) {
        let shadow = self.shadow;
        // Row by row, each shadow would be painted over by the next, apart from its right end.
        self.shadow = shadow * 0.5;
        for y in (top.round() as i32..bottom.round() as i32).map(|y| y as f32) {
            let (middle, radius) = profile(y);
            let flare = (profile(y + 1.0).1 - radius).clamp(-1.5, 1.5);
            self.shape(vec2(middle - radius, y), vec2(middle + radius, y + 1.0), |at| {
                let across = ((at.x - middle) / radius).clamp(-1.0, 1.0);
                let normal =
                    vec3(across * 1.3, -0.25 - flare * 0.6, (1.0 - across * across).sqrt());
                Some(lit(normal) - 0.08 + grain(vec2(middle + across.asin() * radius, y)))
            });
        }
        self.shadow = shadow;
    }

    /// A plain upright cylinder.
    pub fn drum(&mut self, top: Vec2, height: f32, radius: f32) {
        self.lathe((top.y, top.y + height), |_| (top.x.round(), radius), |_| 0.0);
    }

    /// A six-sided prism that comes to a point at `tip`, over the last `point` pixels.
    pub fn prism(&mut self, foot: Vec2, tip: Vec2, radius: f32, point: f32) {
        let (length, up) = (foot.distance(tip), (tip - foot).normalize());
        self.shape(foot.min(tip) - radius, foot.max(tip) + radius, |at| {
            let (along, across) = (up.dot(at - foot), up.perp_dot(at - foot));
            let taper = progress(along, length, length - point);
            let side = across / (radius * taper);
            let facet = (side * 1.3).round();
            let slant = if taper < 1.0 { 0.8 } else { 0.0 };
            let edge = if (across + radius * taper * 0.38).abs() < 0.55 { 0.2 } else { 0.0 };
            let shade = lit((up.perp() * facet + up * slant).extend(0.8)) + edge;
            (along > 0.0 && side.abs() < 1.0).then_some(shade - 0.25 * (1.0 - along / length))
        });
    }
}
