//! The envelope of every stored file: JSON that starts with its format and version.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("it is not a file of this program")]
    Foreign,
    #[error(
        "it comes from a newer version of the program (format {0}; this one reads up to {VERSION})"
    )]
    Newer(u64),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl DecodeError {
    pub(super) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u64,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u64,
}

pub(super) fn encode(format: &str, content: impl Serialize) -> Vec<u8> {
    let envelope = Envelope {
        format: format.to_owned(),
        version: VERSION,
        content,
    };
    // Writing to memory fails only for maps whose keys are not text, and there are none.
    let mut bytes = serde_json::to_vec_pretty(&envelope).unwrap_or_default();
    bytes.push(b'\n');
    bytes
}

pub(super) fn decode<T: DeserializeOwned>(format: &str, bytes: &[u8]) -> Result<T, DecodeError> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice::<Heading>(bytes) {
        Ok(heading) if heading.format != format => Err(DecodeError::Foreign),
        Ok(heading) if heading.version > VERSION => Err(DecodeError::Newer(heading.version)),
        Ok(_) => serde_json::from_slice(bytes).map_err(DecodeError::damaged),
        Err(error) if names_format(format, bytes) => Err(DecodeError::damaged(error)),
        Err(_) => Err(DecodeError::Foreign),
    }
}

/// Whether even a file that was cut short began as one of ours.
fn names_format(format: &str, bytes: &[u8]) -> bool {
    let start: String = String::from_utf8_lossy(&bytes[..bytes.len().min(200)])
        .split_whitespace()
        .collect();
    start.starts_with('{') && start.contains(&format!("\"format\":\"{format}\""))
}
