//! The colours, text styles and sizes that the screens share.

use egui::{Color32, FontFamily, FontId, Response, Ui, Visuals};

use crate::{
    game::Outcome,
    pig::TurnEnd,
    player::Colour,
    race::Seat,
    tictactoe::{Game, Mark, Opponent},
};

/// Colours by role. Raspberry is risk, teal is safe, amber is a mistake and violet is the rival in a
/// duel, everywhere.
pub(crate) struct Palette {
    pub(crate) page: Color32,
    pub(crate) card: Color32,
    pub(crate) text: Color32,
    pub(crate) muted: Color32,
    /// The colour of dividers. It is too faint to show a control.
    pub(crate) line: Color32,
    /// The colour of an outline that is all there is to see of a control.
    pub(crate) outline: Color32,
    /// The background of tabs, quiet buttons and bars.
    pub(crate) track: Color32,
    pub(crate) risk: Color32,
    pub(crate) risk_tint: Color32,
    pub(crate) safe: Color32,
    pub(crate) safe_tint: Color32,
    pub(crate) mistake: Color32,
    pub(crate) mistake_tint: Color32,
    pub(crate) rival: Color32,
    pub(crate) rival_tint: Color32,
    /// The colour of text and pips on `risk`, `safe` or `text`.
    pub(crate) on_solid: Color32,
    pub(crate) shadow: Color32,
}

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub(crate) const LIGHT: Palette = Palette {
    page: hex(0xFAF6F1),
    card: hex(0xFFFFFF),
    text: hex(0x2A2230),
    muted: hex(0x6B6172),
    line: hex(0xE8E0D8),
    outline: hex(0x8C8190),
    track: hex(0xEEE7DF),
    risk: hex(0xC42A60),
    risk_tint: hex(0xFDEAF1),
    safe: hex(0x0B7570),
    safe_tint: hex(0xDDF1EF),
    mistake: hex(0x8F5400),
    mistake_tint: hex(0xFDEFD5),
    rival: hex(0x5B4BC4),
    rival_tint: hex(0xE9E6FA),
    on_solid: hex(0xFFFFFF),
    shadow: Color32::from_black_alpha(36),
};

pub(crate) const DARK: Palette = Palette {
    page: hex(0x19161E),
    card: hex(0x25212C),
    text: hex(0xF4EFF6),
    muted: hex(0xABA2B3),
    line: hex(0x3A3444),
    outline: hex(0x8C8398),
    track: hex(0x37313F),
    risk: hex(0xFF7FAB),
    risk_tint: hex(0x47283A),
    safe: hex(0x55D3C7),
    safe_tint: hex(0x1F403F),
    mistake: hex(0xF2BC5C),
    mistake_tint: hex(0x45361C),
    rival: hex(0xB3A8FF),
    rival_tint: hex(0x332E57),
    on_solid: hex(0x19161E),
    shadow: Color32::from_black_alpha(110),
};

/// The fills of the players' round badges, in either theme. Nothing else has these colours.
const PLAYER_COLOURS: [Color32; Colour::COUNT] = [
    hex(0x0B7570),
    hex(0x5B4BC4),
    hex(0x8F5400),
    hex(0xC42A60),
    hex(0x1F64C8),
    hex(0x3F7A1E),
    hex(0xB8420F),
    hex(0x9232A8),
    hex(0x0E6F93),
    hex(0x6E6A00),
    hex(0x8E4A5A),
    hex(0x55627A),
];
/// The fill of the badge of a guest or a computer.
pub(crate) const NO_PLAYER_COLOUR: Color32 = hex(0x6B6172);
/// The colour of the letters on a badge.
pub(crate) const ON_PLAYER_COLOUR: Color32 = Color32::WHITE;

pub(crate) fn player_colour(colour: Colour) -> Color32 {
    PLAYER_COLOURS[colour.index()]
}

/// The colours of the theme, light or dark, that `ui` is drawn in.
pub(crate) fn palette(ui: &Ui) -> &'static Palette {
    Palette::of(ui.visuals())
}

/// What a colour means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Muted,
    Risk,
    Safe,
    /// A mistake in play, or something that has gone wrong.
    Mistake,
    Rival,
}

impl Tone {
    pub(crate) fn of_outcome(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won => Self::Safe,
            Outcome::Drawn | Outcome::Lost => Self::Plain,
        }
    }

    pub(crate) fn of_mark(mark: Mark) -> Self {
        if mark == Mark::X {
            Self::Risk
        } else {
            Self::Safe
        }
    }

    pub(crate) fn of_side(side: Seat) -> Self {
        match side {
            Seat::PLAYER => Self::Safe,
            _ => Self::Rival,
        }
    }

    pub(crate) fn of_turn(end: TurnEnd) -> Self {
        match end {
            TurnEnd::Open => Self::Risk,
            TurnEnd::Held => Self::Safe,
            TurnEnd::Bust | TurnEnd::GivenUp => Self::Muted,
        }
    }

    /// The tone of the line that gives a tic-tac-toe game's result, or says whose move it is.
    pub(crate) fn of_status(game: &Game) -> Self {
        let Some(outcome) = game.outcome() else {
            return if game.computer_to_move() {
                Self::Muted
            } else {
                Self::Plain
            };
        };
        let setup = game.setup();
        if setup.opponent != Opponent::Friend {
            return Self::of_outcome(outcome);
        }
        // Between friends, either result is a win for somebody, so it takes the winner's colour.
        match outcome {
            Outcome::Won => Self::of_mark(setup.player),
            Outcome::Lost => Self::of_mark(setup.player.other()),
            Outcome::Drawn => Self::Plain,
        }
    }
}

impl Palette {
    /// How much a control is tinted while the pointer is over it, from 0 to 1.
    pub(crate) const HOVER: f32 = 0.08;
    /// How much a control is tinted while it is pressed.
    pub(crate) const PRESS: f32 = 0.16;

    pub(super) fn of(visuals: &Visuals) -> &'static Self {
        if visuals.dark_mode { &DARK } else { &LIGHT }
    }

    /// How much the pointer tints a control now. Pass it to [`Self::touched`].
    pub(crate) fn touch(response: &Response) -> f32 {
        if response.enabled() && response.is_pointer_button_down_on() {
            Self::PRESS
        } else if response.hovered() {
            Self::HOVER
        } else {
            0.0
        }
    }

    /// The colour of text and lines in `tone`.
    pub(crate) fn ink(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Plain => self.text,
            Tone::Muted => self.muted,
            Tone::Risk => self.risk,
            Tone::Safe => self.safe,
            Tone::Mistake => self.mistake,
            Tone::Rival => self.rival,
        }
    }

    /// The background that goes with [`Self::ink`].
    pub(crate) fn tint(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Plain | Tone::Muted => self.track,
            Tone::Risk => self.risk_tint,
            Tone::Safe => self.safe_tint,
            Tone::Mistake => self.mistake_tint,
            Tone::Rival => self.rival_tint,
        }
    }

    /// Tints `fill` towards the colour of text, by an `amount` such as [`Self::HOVER`].
    pub(crate) fn touched(&self, fill: Color32, amount: f32) -> Color32 {
        fill.lerp_to_gamma(self.text, amount)
    }

    /// The darker colour for the side of a solid thing whose face is `fill`.
    pub(crate) fn edge(fill: Color32) -> Color32 {
        fill.lerp_to_gamma(Color32::BLACK, 0.3)
    }
}

/// How heavy text is. Each weight is a font family of its own in egui.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Weight {
    Regular,
    SemiBold,
    Bold,
}

impl Weight {
    pub(super) fn family(self) -> FontFamily {
        match self {
            Self::Regular => FontFamily::Proportional,
            Self::SemiBold => FontFamily::Name("semibold".into()),
            Self::Bold => FontFamily::Name("bold".into()),
        }
    }
}

/// A size, weight and colour of text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Type {
    pub(crate) size: f32,
    weight: Weight,
    pub(crate) tone: Tone,
}

impl Type {
    pub(crate) const HERO: Self = Self::new(46.0, Weight::Bold);
    pub(crate) const RESULT: Self = Self::new(36.0, Weight::Bold);
    pub(crate) const HEADLINE: Self = Self::new(28.0, Weight::Bold);
    pub(crate) const FIGURE: Self = Self::new(24.0, Weight::Bold);
    pub(crate) const TITLE: Self = Self::new(17.0, Weight::Bold);
    pub(crate) const SUBTITLE: Self = Self::new(16.0, Weight::SemiBold);
    pub(crate) const LEAD: Self = Self::new(16.0, Weight::Regular);
    pub(crate) const STRONG: Self = Self::new(15.0, Weight::SemiBold);
    /// Text that is meant to be read is never smaller than this.
    pub(crate) const BODY: Self = Self::new(15.0, Weight::Regular);
    /// The label of a button or a tab.
    pub(crate) const LABEL: Self = Self::new(14.0, Weight::SemiBold);
    pub(crate) const SMALL_STRONG: Self = Self::new(13.0, Weight::SemiBold);
    /// For captions only.
    pub(crate) const SMALL: Self = Self::new(13.0, Weight::Regular);

    const fn new(size: f32, weight: Weight) -> Self {
        Self {
            size,
            weight,
            tone: Tone::Plain,
        }
    }

    pub(crate) fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub(crate) fn muted(self) -> Self {
        self.tone(Tone::Muted)
    }

    pub(crate) fn font(self) -> FontId {
        FontId::new(self.size, self.weight.family())
    }
}

/// Gaps and margins, in points.
pub(crate) mod space {
    /// The gap between lines that belong together.
    pub(crate) const XXS: f32 = 2.0;
    pub(crate) const XS: f32 = 4.0;
    pub(crate) const S: f32 = 8.0;
    pub(crate) const M: f32 = 12.0;
    pub(crate) const L: f32 = 16.0;
    pub(crate) const XL: f32 = 24.0;
}

/// Sizes that are the same in every window, in points.
pub(crate) mod size {
    use egui::{Vec2, vec2};

    /// Every screen fits a window of this size, in points.
    pub(crate) const LEAST_WINDOW: Vec2 = vec2(640.0, 480.0);
    /// Every screen also fits this size, which is what a small laptop has at a zoom of 200%.
    pub(crate) const LEAST_LOW_WINDOW: Vec2 = vec2(680.0, 340.0);
    /// A window that is narrower or lower than this gets the compact [`super::Metrics`].
    pub(super) const LEAST_ROOMY_WINDOW: Vec2 = vec2(800.0, 600.0);
    /// Past this, the content stops growing and is centred.
    pub(crate) const GREATEST_CONTENT: Vec2 = vec2(1800.0, 1320.0);
    pub(crate) const SETTINGS_WIDTH: f32 = 328.0;
    pub(crate) const CARD_RADIUS: f32 = 16.0;
    pub(crate) const CONTROL_RADIUS: f32 = 10.0;
    /// The least height of a button or a text field.
    pub(crate) const CONTROL: f32 = 32.0;
    /// The height of a line of body text, and of a badge.
    pub(crate) const LINE: f32 = 22.0;
    pub(crate) const ICON: f32 = 12.0;
    pub(crate) const HAIRLINE: f32 = 1.0;
    pub(crate) const STROKE: f32 = 2.0;
}

/// The sizes that tighten in a small window.
#[derive(Clone, Copy)]
pub(crate) struct Metrics {
    /// Whether the window is small.
    pub(crate) compact: bool,
    /// Whether the window is also so low that things stand side by side, as with large text.
    pub(crate) low: bool,
    /// The room between the cards and the sides of the window.
    pub(crate) margin: f32,
    /// The room between two cards.
    pub(crate) gap: f32,
    /// The room between a card's edge and its contents.
    pub(crate) padding: f32,
    /// The height of the top bar.
    pub(crate) top_bar: f32,
    /// The height of large buttons, such as Roll.
    pub(crate) main_button: f32,
}

impl Metrics {
    const LOW: Self = Self {
        compact: true,
        low: true,
        margin: 8.0,
        gap: 4.0,
        padding: 8.0,
        top_bar: 44.0,
        main_button: 40.0,
    };

    const COMPACT: Self = Self {
        compact: true,
        low: false,
        margin: 12.0,
        gap: 8.0,
        padding: 12.0,
        top_bar: 50.0,
        main_button: 44.0,
    };

    const ROOMY: Self = Self {
        compact: false,
        low: false,
        margin: 24.0,
        gap: 16.0,
        padding: 20.0,
        top_bar: 68.0,
        main_button: 52.0,
    };
}

/// The sizes that suit the window as it is now.
pub(crate) fn metrics(ui: &Ui) -> Metrics {
    let window = ui.ctx().content_rect().size();
    // A zoomed window may fall short of the least one by a rounding.
    if window.y < size::LEAST_WINDOW.y - space::XXS {
        Metrics::LOW
    } else if window.x < size::LEAST_ROOMY_WINDOW.x || window.y < size::LEAST_ROOMY_WINDOW.y {
        Metrics::COMPACT
    } else {
        Metrics::ROOMY
    }
}

#[cfg(test)]
mod tests {
    use egui::Rgba;

    use super::*;

    // The least contrasts that WCAG 2 allows at level AA.
    const TEXT_CONTRAST: f32 = 4.5;
    const SHAPE_CONTRAST: f32 = 3.0;

    /// The relative luminance of WCAG 2.
    fn luminance(color: Color32) -> f32 {
        let linear = Rgba::from(color);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
    }

    /// The contrast ratio of WCAG 2.
    fn contrast(ink: Color32, fill: Color32) -> f32 {
        let lighter = luminance(ink).max(luminance(fill));
        let darker = luminance(ink).min(luminance(fill));
        (lighter + 0.05) / (darker + 0.05)
    }

    #[track_caller]
    fn assert_contrast(ink: Color32, fill: Color32, least: f32) {
        let ratio = contrast(ink, fill);
        assert!(ratio >= least, "{ink:?} on {fill:?}: {ratio}");
    }

    #[test]
    fn text_has_enough_contrast_on_the_page_a_card_and_each_tint() {
        for colors in [&LIGHT, &DARK] {
            for tone in [
                Tone::Plain,
                Tone::Muted,
                Tone::Risk,
                Tone::Safe,
                Tone::Mistake,
                Tone::Rival,
            ] {
                for fill in [colors.page, colors.card, colors.tint(tone)] {
                    assert_contrast(colors.ink(tone), fill, TEXT_CONTRAST);
                }
                assert_contrast(colors.text, colors.tint(tone), TEXT_CONTRAST);
                assert_contrast(colors.muted, colors.tint(tone), TEXT_CONTRAST);
            }
        }
    }

    #[test]
    fn a_button_label_has_enough_contrast_at_rest_hovered_and_pressed() {
        for colors in [&LIGHT, &DARK] {
            for amount in [0.0, Palette::HOVER, Palette::PRESS] {
                for solid in [colors.risk, colors.safe] {
                    let fill = colors.touched(solid, amount);
                    assert_contrast(colors.on_solid, fill, TEXT_CONTRAST);
                }
                let plain_fill = colors.touched(colors.track, amount);
                assert_contrast(colors.text, plain_fill, TEXT_CONTRAST);
            }
        }
    }

    #[test]
    fn the_letters_on_every_badge_have_enough_contrast() {
        for fill in PLAYER_COLOURS.into_iter().chain([NO_PLAYER_COLOUR]) {
            assert_contrast(ON_PLAYER_COLOUR, fill, TEXT_CONTRAST);
        }
    }

    #[test]
    fn shapes_and_outlines_have_enough_contrast_on_every_background() {
        for colors in [&LIGHT, &DARK] {
            let backgrounds = [
                colors.page,
                colors.card,
                colors.track,
                colors.risk_tint,
                colors.safe_tint,
            ];
            for ink in [colors.outline, colors.risk, colors.safe, colors.rival] {
                for fill in backgrounds {
                    assert_contrast(ink, fill, SHAPE_CONTRAST);
                }
            }
        }
    }
}
