//! The measures that need the inside of the app. `scripts/benchmark.py` runs this.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    pig_tac_toe::bench::run(&std::env::args().skip(1).collect::<Vec<_>>())
}
