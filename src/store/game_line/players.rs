//! The key `players` of a line of format 3: who was in the game, in the order of play.

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::{
    game::Opponent,
    player::{Name, PersonId},
    records::Member,
    store::number::parse_whole_number,
};

#[derive(Serialize, Deserialize)]
pub(super) struct PlayerEntry {
    /// `player`, `guest`, or the level of a computer.
    kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// After how many moves they left the race.
    #[serde(
        default,
        deserialize_with = "whole_number",
        skip_serializing_if = "Option::is_none"
    )]
    pub(super) left: Option<u32>,
}

/// Takes `1.0` and `"1"` too, as every other number of a line does.
fn whole_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    let Some(value) = Option::<serde_json::Value>::deserialize(deserializer)? else {
        return Ok(None);
    };
    let number = parse_whole_number(value.to_string().trim_matches('"'));
    number
        .map(Some)
        .ok_or_else(|| D::Error::custom("no whole number"))
}

const PLAYER: &str = "player";
const GUEST: &str = "guest";

impl PlayerEntry {
    pub(super) fn of(member: &Member, left: Option<u32>) -> Self {
        let (kind, name) = match member {
            Member::Player { name, .. } => (PLAYER, name.as_ref()),
            Member::Guest => (GUEST, None),
            Member::Computer(level) => (level.into(), None),
        };
        Self {
            kind: kind.to_owned(),
            id: member.id().map(|id| id.as_str().to_owned()),
            name: name.map(|name| name.as_str().to_owned()),
            left,
        }
    }

    /// A name that no player could have costs only itself.
    pub(super) fn member(&self) -> Option<Member> {
        match self.kind.trim().to_ascii_lowercase().as_str() {
            PLAYER => Some(Member::Player {
                id: PersonId::new(self.id.as_ref()?.trim()),
                name: self.name.as_ref().and_then(|name| Name::new(name).ok()),
            }),
            GUEST => Some(Member::Guest),
            level => level.parse::<Opponent>().ok().map(Member::anonymous),
        }
    }
}
