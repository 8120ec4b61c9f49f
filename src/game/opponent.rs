//! Who the player faces in a game for two. Each game says how the computer plays at each level.

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Opponent {
    /// A child can beat it.
    Easy,
    /// Follows a fixed rule, which better play beats.
    #[default]
    Classic,
    /// Makes no mistake.
    Perfect,
    /// A second person at the same computer.
    Friend,
}

impl Opponent {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Classic, Self::Perfect, Self::Friend];
}
