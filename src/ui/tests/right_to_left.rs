//! Names in Hebrew and Arabic.

use std::sync::Arc;

use egui::{FontData, Galley, Role, Shape, epaint::text::Row};

use super::{players::family, *};
use crate::{
    text::{format, t},
    ui::{fonts, theme::Type},
};

const ADI_COHEN: &str = "עדי כהן";
/// Its first word has a ligature.
const SALAH_ALDIN: &str = "صلاح الدين";

/// "Who is playing?", with a font of plain blocks in place of the system's fonts.
fn with_font() -> Window {
    let mut window = family(DEFAULT_SIZE, &["Mia", "Bo"]);
    let blocks = include_bytes!("../../../tests/fixtures/right-to-left.ttf");
    let mut definitions = fonts::bundled();
    let data = Arc::new(FontData::from_static(blocks));
    definitions.font_data.insert("blocks".into(), data);
    for fonts in definitions.families.values_mut() {
        fonts.push("blocks".into());
    }
    window.harness.ctx.set_fonts(definitions);
    window.steps(2);
    window.run_until_idle();
    window
}

/// The letters of a row as its mesh has them, from left to right and without spaces.
fn from_the_left(row: &Row) -> String {
    let mut glyphs = row.glyphs.clone();
    glyphs.retain(|glyph| !glyph.uv_rect.is_nothing());
    let left = |first_vertex: u32| row.visuals.mesh.vertices[first_vertex as usize].pos.x;
    glyphs.sort_by(|a, b| left(a.first_vertex).total_cmp(&left(b.first_vertex)));
    glyphs.iter().map(|glyph| glyph.chr).collect()
}

fn backwards(text: &str) -> String {
    text.chars().rev().filter(|&sign| sign != ' ').collect()
}

/// The last text of the frame that is `text`.
fn find(window: &Window, text: &str) -> Option<Arc<Galley>> {
    let mut shapes = window.harness.output().shapes.iter().rev();
    shapes.find_map(|clipped| match &clipped.shape {
        Shape::Text(shape) if shape.galley.text() == text => Some(Arc::clone(&shape.galley)),
        _ => None,
    })
}

#[track_caller]
fn painted(window: &Window, text: &str) -> Arc<Galley> {
    find(window, text).expect("the text is not painted")
}

/// Has the window paint `text` too, wrapped at `width`.
fn paint(window: &mut Window, text: &str, width: f32) -> Arc<Galley> {
    let added = text.to_owned();
    let add = move |ui: &mut egui::Ui| {
        let color = egui::Color32::BLACK;
        let painter = ui.painter();
        let galley = painter.layout(added.clone(), Type::BODY.font(), color, width);
        painter.galley(egui::Pos2::ZERO, galley, color);
    };
    window.harness.ctx.on_end_pass("text", Arc::new(add));
    window.step();
    painted(window, text)
}

#[test]
fn the_first_word_of_a_name_is_on_the_right_and_is_heard_first() {
    let window = with_typed_name(ADI_COHEN).then(&["Add"]);
    let row = &painted(&window, ADI_COHEN).rows[0];
    assert_eq!(from_the_left(row), backwards(ADI_COHEN));
    window.expect(&[&format!("Play as \u{2068}{ADI_COHEN}\u{2069}")]);
}

#[test]
fn a_name_keeps_its_order_and_its_place_in_a_sentence() {
    let mut window = with_font();
    let (adi, cohen) = (backwards("עדי"), backwards("כהן"));
    for (name, from_the_left_edge) in [
        (ADI_COHEN, format!("{cohen}{adi}")),
        ("עדי-כהן", format!("{cohen}-{adi}")),
        ("עדי 12", format!("12{adi}")),
        ("עדי Lee", format!("Lee{adi}")),
        ("Ana עדי כהן", format!("Ana{cohen}{adi}")),
        ("علي ٢٣", format!("٢٣{}", backwards("علي"))),
        (SALAH_ALDIN, backwards("صلح الدين")),
    ] {
        let alone = paint(&mut window, name, f32::INFINITY);
        assert_eq!(from_the_left(&alone.rows[0]), from_the_left_edge);

        let sentence = t!("player-wins", name = name);
        let galley = paint(&mut window, &sentence, f32::INFINITY);
        let expected =
            t!("player-wins", name = from_the_left_edge).replace(['\u{2068}', '\u{2069}', ' '], "");
        assert_eq!(from_the_left(&galley.rows[0]), expected);
    }
}

#[test]
fn a_list_of_names_and_a_number_after_it_keep_the_order_of_the_sentence() {
    let mut window = with_font();
    let list = format::list([ADI_COHEN, "דנה", "12"].map(String::from));
    let galley = paint(&mut window, &list, f32::INFINITY);
    let expected = format!("{},{},12", backwards(ADI_COHEN), backwards("דנה"));
    assert_eq!(from_the_left(&galley.rows[0]), expected);
}

#[test]
fn brackets_in_a_name_face_what_they_enclose() {
    let mut window = with_font();
    let galley = paint(&mut window, "עדי (כהן)", f32::INFINITY);
    let row = &galley.rows[0];
    for glyph in row
        .glyphs
        .iter()
        .filter(|glyph| !glyph.uv_rect.is_nothing())
    {
        let corners = &row.visuals.mesh.vertices[glyph.first_vertex as usize..];
        let is_mirrored = corners[1].pos.x < corners[0].pos.x;
        assert_eq!(is_mirrored, "()".contains(glyph.chr), "{}", glyph.chr);
    }
}

#[test]
fn a_name_that_is_wrapped_begins_in_the_first_row() {
    let mut window = with_font();
    let width = paint(&mut window, ADI_COHEN, f32::INFINITY).size().x;
    let galley = paint(&mut window, "עדי כהן בן דוד", width + 8.0);
    let rows: Vec<String> = galley.rows.iter().map(|row| from_the_left(row)).collect();
    assert_eq!(rows, [backwards(ADI_COHEN), backwards("בן דוד")]);
}

#[test]
fn a_name_that_does_not_fit_loses_its_end() {
    let name = "אבגדהוזחטיכלמנסעפצקר";
    let window = with_typed_name(name).then(&["Add"]);
    let mut starts = name.char_indices().map(|(end, _)| &name[..end]).skip(4);
    let shown = starts.find_map(|start| Some((start, find(&window, &format!("{start}…"))?)));
    let (start, galley) = shown.expect("no start of the name is painted");
    assert_eq!(
        from_the_left(&galley.rows[0]),
        format!("…{}", backwards(start))
    );
}

fn with_typed_name(name: &str) -> Window {
    let mut window = with_font().then(&["Add a player"]);
    window.type_into("Name", name);
    window
}

/// What a screen reader finds in the field when it reads it letter by letter.
fn heard_in_field(window: &Window) -> String {
    let runs = window.get("Name").query_all_by_role(Role::TextRun);
    runs.filter_map(|run| run.accesskit_node().value())
        .collect()
}

#[test]
fn each_backspace_takes_one_letter_and_the_field_is_heard_once() {
    for name in [ADI_COHEN, SALAH_ALDIN, "Ana עֲדִי 2"] {
        let mut window = with_typed_name(name);
        window.keys(&[Key::Home, Key::End]);
        let mut left = name.to_owned();
        while !left.is_empty() {
            assert_eq!(heard_in_field(&window), left);
            window.key(Key::Backspace);
            left.pop();
        }
        assert_eq!(heard_in_field(&window), "");
    }
}

#[test]
fn the_caret_begins_on_the_right_and_ends_on_the_left() {
    let window = with_typed_name(ADI_COHEN);
    let line = painted(&window, ADI_COHEN);
    let caret = |index| line.pos_from_cursor(egui::text::CCursor::new(index)).left();
    let carets: Vec<f32> = (0..=ADI_COHEN.chars().count()).map(caret).collect();
    assert!(carets.is_sorted_by(|a, b| a > b), "{carets:?}");
    let span = carets[0] - carets[carets.len() - 1];
    assert!((span - line.size().x).abs() < 2.0, "{carets:?}");
}

#[test]
fn without_a_font_for_it_a_name_can_still_be_typed_and_mended() {
    let mut window = family(DEFAULT_SIZE, &["Mia", "Bo"]).then(&["Add a player"]);
    let ctx = &window.harness.ctx;
    ctx.set_missing_glyph_policy(egui::MissingGlyphPolicy::Tofu);
    window.type_into("Name", ADI_COHEN);
    window.keys(&[Key::End, Key::Backspace]);
    assert_eq!(heard_in_field(&window), "עדי כה");
}
