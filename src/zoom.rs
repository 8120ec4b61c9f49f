//! How large a player wants everything to be. Settings calls it "Size".

use std::ops::RangeInclusive;

/// In percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Zoom(u16);

impl Zoom {
    pub(crate) const NORMAL: Self = Self(100);
    /// The greatest that Settings offers. The keys go higher where the window has room.
    pub(crate) const DOUBLE: Self = Self(200);
    pub(crate) const PRESETS: [Self; 5] =
        [Self::NORMAL, Self(125), Self(150), Self(175), Self::DOUBLE];
    pub(crate) const LEAST: Self = Self(70);
    pub(crate) const GREATEST: Self = Self(400);
    const RANGE: RangeInclusive<Self> = Self::LEAST..=Self::GREATEST;
    /// The keys go from one multiple of this to the next.
    const STEP: u16 = 10;

    /// `None` if `factor` is out of range.
    pub(crate) fn new(factor: f64) -> Option<Self> {
        // The cast saturates, and makes 0 of what is no number.
        let zoom = Self((factor * 100.0).round() as u16);
        Self::RANGE.contains(&zoom).then_some(zoom)
    }

    /// It is 1 for the normal size.
    pub(crate) fn factor(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    pub(crate) fn larger(self) -> Self {
        Self((self.0 + 1).next_multiple_of(Self::STEP)).min(Self::GREATEST)
    }

    pub(crate) fn smaller(self) -> Self {
        Self(self.0.next_multiple_of(Self::STEP) - Self::STEP).max(Self::LEAST)
    }
}

#[cfg(test)]
mod tests {
    use super::Zoom;

    #[test]
    fn steps_go_to_the_next_tenth_and_stop_at_the_ends() {
        assert_eq!(Zoom(125).larger(), Zoom(130));
        assert_eq!(Zoom(125).smaller(), Zoom(120));
        assert_eq!(Zoom::NORMAL.larger().smaller(), Zoom::NORMAL);
        assert_eq!(Zoom::LEAST.smaller(), Zoom::LEAST);
        assert_eq!(Zoom::GREATEST.larger(), Zoom::GREATEST);
    }

    #[test]
    fn a_factor_out_of_range_is_no_zoom() {
        for factor in [0.0, -1.0, 0.69, 4.01, 150.0, 1e99, f64::NAN, f64::INFINITY] {
            assert_eq!(Zoom::new(factor), None, "{factor}");
        }
    }
}
