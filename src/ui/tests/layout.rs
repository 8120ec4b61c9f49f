//! No text is cut off or lies over other text, on any screen at any size.

use egui::{Rect, Shape};

use super::{gallery::GALLERY, *};

/// Each painted text, with its bounds and its clip rectangle.
fn texts(window: &Window) -> Vec<(String, Rect, Rect)> {
    fn collect(shape: &Shape, clip: Rect, found: &mut Vec<(String, Rect, Rect)>) {
        match shape {
            Shape::Text(text) if !text.galley.text().trim().is_empty() => {
                found.push((text.galley.text().into(), text.visual_bounding_rect().shrink(1.0), clip));
            }
            // A dialog, a notice or a panel covers what lies under it.
            Shape::Rect(cover) if cover.fill.is_opaque() && cover.rect.height() > 40.0 => {
                found.retain(|(_, rect, _)| !cover.rect.intersect(clip).intersects(*rect));
            }
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect(shape, clip, found)),
            _ => {}
        }
    }
    let mut found = Vec::new();
    window
        .harness
        .output()
        .shapes
        .iter()
        .for_each(|clipped| collect(&clipped.shape, clipped.clip_rect, &mut found));
    found
}

#[test]
fn text_fits_on_every_screen_from_the_least_window_to_4k() {
    let mut faults = Vec::new();
    for (name, setup) in GALLERY {
        let mut window = setup(vec2(640.0, 480.0));
        for size in [
            vec2(640.0, 480.0),
            vec2(800.0, 600.0),
            vec2(960.0, 480.0),
            vec2(960.0, 600.0),
            vec2(640.0, 1200.0),
            vec2(3840.0, 2160.0),
        ] {
            window.harness.set_size(size);
            window.settle();
            let (texts, screen) = (texts(&window), Rect::from_min_size(egui::Pos2::ZERO, size));
            for (index, (text, rect, clip)) in texts.iter().enumerate() {
                // Only a scroll area may cut text off, and only at its top and bottom.
                let scrolls = clip.height() < screen.height();
                if !Rect::from_x_y_ranges(clip.intersect(screen).x_range(), egui::Rangef::EVERYTHING)
                    .contains_rect(*rect)
                    || !scrolls && !screen.contains_rect(*rect)
                {
                    faults.push(format!("{name} at {size}: {text:?} is cut off"));
                }
                let overlaps = |(_, other, other_clip): &&(String, Rect, Rect)| {
                    other.intersect(*other_clip).intersect(rect.intersect(*clip)).is_positive()
                };
                faults.extend(
                    texts[..index]
                        .iter()
                        .filter(overlaps)
                        .map(|other| format!("{name} at {size}: {text:?} lies over {:?}", other.0)),
                );
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn buttons_stay_in_place_when_hints_appear_and_the_turn_ends() {
    let mut window = Window::new(FIFTY_IN_THREE);
    let places = |window: &Window| ["Roll", "Hold", "New game"].map(|name| window.get(name).rect());
    let before = places(&window);
    window.key(Key::I);
    for played in ["66", "1", "666666666"] {
        window.play(played);
        assert_eq!(places(&window), before);
    }
}
