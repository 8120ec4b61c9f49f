//! The floor of the benchmark: an empty window, with the app's renderer, features and size.
//!
//! It shows an empty panel. With the argument `blank` it draws nothing at all, which spares it
//! even the renderer's shaders.

struct Empty {
    blank: bool,
}

impl eframe::App for Empty {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        if !self.blank {
            egui::CentralPanel::default().show(ui, |_| {});
        }
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        [1.0; 4]
    }
}

fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1000.0, 680.0]);
    let blank = std::env::args().any(|argument| argument == "blank");
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    eframe::run_native("floor", options, Box::new(|_| Ok(Box::new(Empty { blank }))))
}
