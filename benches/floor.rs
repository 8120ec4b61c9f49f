//! The floor of the benchmark: an empty window, with the app's renderer, features and size.

struct Empty;

impl eframe::App for Empty {
    fn ui(&mut self, _: &mut egui::Ui, _: &mut eframe::Frame) {}

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        [1.0; 4]
    }
}

fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1000.0, 680.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native("floor", options, Box::new(|_| Ok(Box::new(Empty))))
}
