//! What a card of "Who is playing?" says of the daily games. It is painted over the card, so that
//! nothing moves when it arrives.

use std::collections::BTreeMap;

use egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::{
    player::{Player, PlayerId},
    records::{Standings, Today, Week},
    text::{format, sentences, t},
    ui::{
        theme::{Type, size, space},
        widgets::{Award, grown, growth},
    },
};

const STAR: f32 = 16.0;
/// As shares of the width of the badge that wears it.
const CROWN_SIZE: Vec2 = vec2(0.42, 0.27);

#[derive(Clone, Copy)]
pub(super) struct CardMarks {
    has_played_today: bool,
    /// This week's, up to yesterday. `None` if the player's games cannot be read.
    stars: Option<usize>,
    won_last_week: bool,
}

impl CardMarks {
    pub(super) fn of_each(standings: &Standings, players: &[Player]) -> BTreeMap<PlayerId, Self> {
        let week = Week::of(standings.today, format::first_weekday());
        // Whoever is looking may not have played yet.
        let this_week = standings.week(week, Today::Hidden);
        let last_week = standings.week(week.previous(), Today::Hidden);
        let winners = last_week.leaders();
        let marks_of = |player: &Player| Self {
            has_played_today: standings.has_played_today(&player.id),
            stars: this_week.stars_of(&player.id),
            won_last_week: winners.contains(&player),
        };
        let players = players.iter();
        players
            .map(|player| (player.id.clone(), marks_of(player)))
            .collect()
    }

    pub(super) fn in_words(self) -> String {
        let stars = match self.stars {
            Some(stars) => t!("card-stars", stars = stars),
            None => t!("card-stars-unknown"),
        };
        sentences([
            self.has_played_today.then(|| t!("card-played")),
            Some(stars),
            self.won_last_week.then(|| t!("card-crown")),
        ])
    }

    pub(super) fn paint(self, ui: &Ui, card: Rect, badge: Rect) {
        let corners = card.shrink(space::S * growth(ui));
        let square = Vec2::splat(size::LINE * growth(ui));
        if self.has_played_today {
            Award::Tick.paint(
                ui,
                Align2::RIGHT_TOP.align_size_within_rect(square, corners),
            );
        }
        if self.won_last_week {
            let base = badge.center_top() + Vec2::UP * space::XXS;
            let crown = Align2::CENTER_BOTTOM.anchor_size(base, CROWN_SIZE * badge.width());
            Award::Crown.paint(ui, crown);
        }

        let place = Align2::LEFT_TOP.align_size_within_rect(square, corners);
        let star = Rect::from_center_size(place.center(), Vec2::splat(STAR * growth(ui)));
        Award::Star.paint(ui, star);
        let count = self.stars.map_or_else(|| "?".into(), format::number);
        grown(ui, Type::STRONG).paint(ui, place.right_center(), Align2::LEFT_CENTER, count);
    }
}
