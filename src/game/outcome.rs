//! How a game ends.

/// The end of a game, seen from one side. Better outcomes compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Outcome {
    Lost,
    Drawn,
    Won,
}

impl Outcome {
    /// The same ending, seen from the other side.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Lost => Self::Won,
            Self::Drawn => Self::Drawn,
            Self::Won => Self::Lost,
        }
    }
}
