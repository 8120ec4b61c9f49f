//! `player.json`: who a player is on any computer. It is apart from the settings, which people edit,
//! copy and delete.

use serde::{Deserialize, Serialize};

use super::{disk, error::Error, folder::Folder, text};
use crate::player::{Identity, PersonId};

pub(super) const IDENTITY: &str = "player.json";
pub(super) const FILE_LIMIT: u64 = disk::MEGABYTE;
const VERSION: u32 = 3;

/// The keys of the file. They are those of [`Identity`], which explains them.
#[derive(Serialize, Deserialize)]
struct IdentityJson {
    v: u32,
    id: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_ids: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<String>,
    upgraded: bool,
}

/// `None` if the file is missing, unreadable or damaged.
pub(super) fn read(folder: &Folder) -> Option<Identity> {
    parse(&disk::read(&folder.file(IDENTITY).ok()?, FILE_LIMIT).ok()??)
}

pub(super) fn parse(bytes: &[u8]) -> Option<Identity> {
    let json: IdentityJson = serde_json::from_str(&text::decode(bytes).text).ok()?;
    Some(Identity {
        id: PersonId::new(&json.id),
        other_ids: json.other_ids.iter().map(|id| PersonId::new(id)).collect(),
        first: json.first.as_deref().map(PersonId::new),
        is_upgraded: json.upgraded,
    })
}

pub(super) fn print(identity: &Identity) -> String {
    let json = IdentityJson {
        v: VERSION,
        id: identity.id.as_str().to_owned(),
        other_ids: identity
            .other_ids
            .iter()
            .map(|id| id.as_str().to_owned())
            .collect(),
        first: identity.first.as_ref().map(|id| id.as_str().to_owned()),
        upgraded: identity.is_upgraded,
    };
    // Numbers and strings always serialise.
    serde_json::to_string_pretty(&json).unwrap_or_default()
}

/// A file that cannot be read is not written over, and of a damaged one a copy is kept.
pub(super) fn write(folder: &Folder, identity: &Identity) -> Result<(), Error> {
    folder.claim()?;
    let path = folder.file(IDENTITY)?;
    if let Some(old) = disk::read(&path, FILE_LIMIT)? {
        match parse(&old) {
            Some(stored) if stored == *identity => return Ok(()),
            Some(_) => {}
            None => {
                folder.keep_copy(IDENTITY, "damaged", &old[..])?;
            }
        }
    }
    folder.disk.replace(&path, print(identity).as_bytes())
}
