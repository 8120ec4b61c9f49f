//! The chance to win a game, turn by turn.

use egui::{Align2, Pos2, Rect, Role, Sense, Stroke, Ui, WidgetInfo, lerp, pos2, vec2};

use crate::{
    pig::Chance,
    text::format,
    ui::{
        theme::{Type, palette, size, space},
        widgets::{chart, grown, growth, unspoken},
    },
};

const LEAST_PLOT_HEIGHT: f32 = 48.0;
/// The margin to the left of the plot, where "0%" and "100%" are painted.
const AXIS_MARGIN: f32 = 44.0;

pub(super) struct ChanceChart {
    pub(super) title: String,
    /// Gives the chance at the start.
    pub(super) caption: Option<String>,
    pub(super) at_start: Chance,
    pub(super) after_each_turn: Vec<Chance>,
    /// The index of the turn that gets a ring.
    pub(super) selected: usize,
    pub(super) spoken_name: String,
}

impl ChanceChart {
    /// Shows the plot under its title and its caption. Together they take `height` if that is
    /// enough.
    pub(super) fn show(&self, ui: &mut Ui, height: f32) {
        let words = ui.scope(|ui| self.show_words(ui)).response;
        let plot_height = height - words.rect.height() - ui.spacing().item_spacing.y;
        let size = vec2(ui.available_width(), plot_height.max(LEAST_PLOT_HEIGHT));
        let (area, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &self.spoken_name));

        let plot_left = area.left() + growth(ui) * AXIS_MARGIN;
        let plot = area.shrink(space::S).with_min_x(plot_left);
        paint_grid_line(ui, plot, 1.0);
        paint_grid_line(ui, plot, 0.0);
        self.paint_curve(ui, plot);
    }

    fn show_words(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 0.0;
        // A screen reader gets the title as the start of the chart's name.
        unspoken(ui, |ui| {
            grown(ui, Type::SMALL_STRONG).label(ui, &self.title);
        });
        if let Some(caption) = &self.caption {
            grown(ui, Type::SMALL).muted().label(ui, caption);
        }
    }

    /// The curve has a point for the start of the game, and one for the end of each turn.
    fn paint_curve(&self, ui: &Ui, plot: Rect) {
        let mut points: Vec<Pos2> = vec![pos2(plot.left(), y_of(plot, self.at_start.win))];
        for (index, chance) in self.after_each_turn.iter().enumerate() {
            let share_played = (index + 1) as f32 / self.after_each_turn.len() as f32;
            let x = lerp(plot.x_range(), share_played);
            points.push(pos2(x, y_of(plot, chance.win)));
        }
        let end_of_selected_turn = points.get(self.selected + 1).copied();
        let stroke = Stroke::new(growth(ui) * size::STROKE, palette(ui).safe);
        ui.painter().line(points, stroke);
        if let Some(centre) = end_of_selected_turn {
            chart::paint_ring(ui, centre);
        }
    }
}

/// Where a chance from 0 to 1 lies between the bottom and the top of `plot`.
fn y_of(plot: Rect, chance: f64) -> f32 {
    lerp(plot.bottom()..=plot.top(), chance as f32)
}

fn paint_grid_line(ui: &Ui, plot: Rect, chance: f64) {
    let y = y_of(plot, chance);
    let stroke = Stroke::new(size::HAIRLINE, palette(ui).line);
    ui.painter().hline(plot.x_range(), y, stroke);
    let label_end = pos2(plot.left() - space::S, y);
    let label = format::whole_percent(chance);
    let style = grown(ui, Type::SMALL).muted();
    style.paint(ui, label_end, Align2::RIGHT_CENTER, label);
}
