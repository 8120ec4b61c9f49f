//! From key presses to commands.

use egui::{Context, Event, FocusDirection, Key, Modifiers, RawInput, Ui};

use super::commands::{Command, digit};

/// Makes a digit key its digit whatever it types: with Num Lock off the keypad types arrows, and
/// on some layouts the top row types punctuation. This has to run before egui sees the arrows and
/// moves the focus.
pub(crate) fn restore_digits(ctx: &Context, input: &mut RawInput) {
    let typing = ctx.text_edit_focused();
    for event in &mut input.events {
        let Event::Key { key, physical_key: Some(physical), modifiers, .. } = event else { continue };
        let is_tab_key = matches!(Command::for_key(*physical, *modifiers), Some(Command::Show(_)));
        // On AZERTY the minus is on the 6, and Ctrl+minus has to stay what it is.
        let zooms = Command::for_key(*key, *modifiers).is_some_and(Command::is_zoom);
        if is_tab_key || digit(*physical).is_some() && !typing && !zooms {
            *key = *physical;
        }
    }
}

/// The commands whose keys were pressed for this frame. Call it before any widget is drawn.
pub(crate) fn commands(ctx: &Context) -> Vec<Command> {
    // egui clicks the focused control on each repeat of these, and one press is one action.
    let typing = ctx.text_edit_focused();
    let repeated_press =
        |event: &Event| matches!(event, Event::Key { key: Key::Enter | Key::Space, repeat: true, .. });
    ctx.input_mut(|input| input.events.retain(|event| !repeated_press(event)));

    let focused = ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id));
    // A slider or a chart has no use for Enter, which then still rolls.
    let control_has_focus = focused.is_some_and(|focused| {
        focused.sense.senses_click() && !focused.sense.senses_drag() && focused.enabled()
    });
    let command = |event: &Event| match *event {
        Event::Key { key: Key::Enter | Key::Space, .. } if control_has_focus => None,
        Event::Key { key, pressed: true, repeat, modifiers, .. } => Command::for_key(key, modifiers)
            .filter(|command| (!repeat || command.repeats()) && !(typing && command.is_game_key())),
        _ => None,
    };
    ctx.input(|input| input.events.iter().filter_map(command).collect())
}

/// How far two opposite keys have moved a widget that has the focus. It keeps the focus, which
/// egui would otherwise hand on in the direction of an arrow.
pub(crate) fn steps(ui: &Ui, back: Key, forward: Key) -> isize {
    let [back, forward] =
        [back, forward].map(|key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)));
    if back + forward > 0 {
        keep_focus(ui.ctx());
    }
    forward as isize - back as isize
}

/// Like [`steps`], with Page Up and Page Down for `page` steps and Home and End for all the way.
pub(crate) fn steps_and_leaps(ui: &Ui, back: Key, forward: Key, page: isize) -> isize {
    const ALL_THE_WAY: isize = 1 << 24;
    steps(ui, back, forward)
        + page * steps(ui, Key::PageUp, Key::PageDown)
        + ALL_THE_WAY * steps(ui, Key::Home, Key::End).signum()
}

pub(crate) fn set_focus(ctx: &Context, to: Option<egui::Id>) {
    ctx.memory_mut(|memory| match to {
        Some(id) => memory.request_focus(id),
        None => memory.stop_text_input(),
    });
}

pub(crate) fn keep_focus(ctx: &Context) {
    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
}

/// Text that was pasted with no field to take it.
pub(crate) fn pasted(ctx: &Context) -> Option<String> {
    if ctx.text_edit_focused() {
        return None;
    }
    ctx.input_mut(|input| {
        match input.events.extract_if(.., |event| matches!(event, Event::Paste(_))).last() {
            Some(Event::Paste(text)) => Some(text),
            _ => None,
        }
    })
}
