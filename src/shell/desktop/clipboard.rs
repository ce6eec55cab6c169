//! Hands a link over on the desktop: on the clipboard, and in the terminal.

use std::io::{self, Write};

use arboard::Clipboard;
use bevy::prelude::*;

use crate::shell::{Notices, Step, StepSystems, share::LinkMade};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, hand_over.in_set(StepSystems::React));
}

/// Under X11 the text stays on offer only while a [`Clipboard`] lives, so the last one is `kept`.
fn hand_over(
    mut links: MessageReader<LinkMade>,
    mut notices: ResMut<Notices>,
    mut kept: Local<Option<Clipboard>>,
) {
    let Some(LinkMade(url)) = links.read().last() else { return };
    // `println!` would panic if the terminal had gone.
    let _ = writeln!(io::stdout(), "{url}");
    notices.tell(match Clipboard::new().and_then(|it| kept.insert(it).set_text(url)) {
        Ok(()) => "The link is copied. Paste it to a friend!".into(),
        Err(error) => format!("The link is in the terminal, but can't be copied: {error}"),
    });
}
