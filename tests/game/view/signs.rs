//! Signs and names: what they say, and where the panel goes.

use arctangutan::{rules::Button::Right, sim::Body};

use super::*;

fn sign(map: &str, text: &str) -> Show {
    let mut show = Show::new(map, &format!("legend: {{'1': Sign(text: \"{text}\")}}"));
    show.hold(20, &[]);
    show
}

fn saying(text: &str) -> Show {
    sign(&floor(".@1......"), text)
}

impl Show {
    /// The panel, in the map.
    fn panel(&mut self) -> Option<Area> {
        self.painted(Layer::Speech).into_iter().map(|(_, area)| area).reduce(Area::union)
    }

    fn hides_spikes(&mut self) -> bool {
        let mut cells = self.panel().into_iter().flat_map(level::Cell::all_in);
        cells.any(|cell| self.game().level().grid.tile(cell) == level::Tile::Spikes)
    }
}

#[test]
fn decomposed_accents_and_a_button_in_any_case_give_the_same_picture() {
    let plain = saying("Żółć, Việt, ジ, 높: {Jump}").painted(Layer::Speech);
    let typed = "Z\u{307}o\u{301}łc\u{301}, Vie\u{323}\u{302}t, シ\u{3099}, \u{1102}\u{1169}\u{11C1}: {jump}";
    assert_eq!(saying(typed).painted(Layer::Speech), plain);
    assert!(plain.iter().any(|(sheet, _)| *sheet == "white"), "no key cap is drawn");
}

#[test]
fn a_new_line_in_a_sign_is_a_new_line() {
    let height = |text| saying(text).panel().unwrap().size().y;
    assert_eq!((height("One. Two."), height("One.\\nTwo.")), (27, 41));
}

#[test]
fn a_long_sign_stays_on_the_screen_and_shows_every_page_in_turn() {
    for word in ["word ", "たかく", "W"] {
        let mut show = saying(&(word.repeat(900 / word.chars().count()) + "猿"));
        let view = show.game().get::<GameCamera>().view();
        assert_eq!(view.union(show.panel().unwrap()), view);
        let last = saying("猿").painted(Layer::Speech).pop().unwrap();
        let is_at_end = |show: &mut Show| {
            let is_last = |it: &(&str, Area)| (it.0, it.1.size()) == (last.0, last.1.size());
            show.painted(Layer::Speech).iter().any(is_last)
        };
        assert!(!is_at_end(&mut show));
        let came = (0..200).any(|_| {
            show.hold(40, &[]);
            is_at_end(&mut show)
        });
        assert!(came, "{word}");
    }
}

#[test]
fn the_panel_keeps_off_spikes_above_and_below_and_off_the_hero() {
    let row = |glyph: &str| glyph.repeat(24) + "\n";
    let roof = row("#").repeat(2) + &row("^") + &row(".").repeat(7);
    let floor = "..........@1............\n^^^^^^^^######^^^^^^^^^^\n";
    let map = roof + floor + &row("^") + &row("#");
    let mut show = sign(map.trim_end(), "Mind the spikes, both the high ones and the low ones.");
    assert!(!show.panel().unwrap().overlaps(show.game().hero().1.area()));
    assert!(!show.hides_spikes());
}

#[test]
fn the_panel_is_behind_the_play_and_clear_of_a_boss() {
    assert!(Layer::Speech < Layer::Props.min(Layer::Foes).min(Layer::Effects));
    let mut show = sign(&floor("....@1......M.......G..."), "Here it comes, so look out for it.");
    let panel = show.panel().unwrap();
    assert!(show.game().all::<&Body>().iter().all(|body| !body.area().overlaps(panel)));
}

#[test]
fn spikes_that_scroll_under_the_panel_move_it() {
    let row = |left: &str, right: &str| left.repeat(24) + &right.repeat(20) + "\n";
    let signs = format!("{:.<44}\n", "................@..1");
    let map = row(".", ".").repeat(9) + &signs + &row("#", "#") + &row("#", "^").repeat(3);
    let mut show = sign(map.trim_end(), "A sign that is wide enough to reach over the spikes.");
    for _ in 0..90 {
        show.hold(1, &[Right]);
        assert!(!show.hides_spikes());
    }
    assert_eq!(show.times_heard("sign"), 1);
}

#[test]
fn a_character_that_cannot_be_drawn_is_named_with_its_place() {
    let text = "Level(name: \"Żółta א\", map: r\"\n@1G\n###\", legend: {\n'1': Sign(text: \"Πήδα 높이 🦧🦧 \\u{e01}\")})";
    let found: Vec<_> =
        level::parse("a.ron", text).diagnostics.iter().map(ToString::to_string).collect();
    let expected = [
        "a.ron:1:20: `א` (U+05D0) in the level's name can't be drawn",
        "a.ron:4:26: `🦧` (U+1F9A7) in this sign can't be drawn",
        "a.ron:4:29: `ก` (U+0E01) in this sign can't be drawn",
    ];
    assert_eq!(found, expected);
}
