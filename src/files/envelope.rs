//! The envelope of every stored file: JSON that starts with its format and version.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("it is not a file of this program")]
    Foreign,
    #[error(
        "it comes from a newer version of the program (format {found}; this one reads up to {known})"
    )]
    Newer { found: u64, known: u64 },
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl DecodeError {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

/// A kind of stored file.
#[derive(Clone, Copy, Serialize)]
pub struct StoredFormat {
    #[serde(rename = "format")]
    pub name: &'static str,
    /// The one that is written. Every earlier one is read too.
    pub version: u64,
}

#[derive(Serialize)]
struct Envelope<T> {
    #[serde(flatten)]
    format: StoredFormat,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

impl StoredFormat {
    /// Indented, for people to read.
    pub fn encode(self, content: impl Serialize) -> Vec<u8> {
        with_line_end(serde_json::to_vec_pretty(&Envelope {
            format: self,
            content,
        }))
    }

    pub fn encode_on_one_line(self, content: impl Serialize) -> Vec<u8> {
        with_line_end(serde_json::to_vec(&Envelope {
            format: self,
            content,
        }))
    }

    pub fn decode<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, DecodeError> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        match serde_json::from_slice::<Header>(bytes) {
            Ok(header) if header.format != self.name => Err(DecodeError::Foreign),
            Ok(header) if header.version > self.version => Err(DecodeError::Newer {
                found: header.version,
                known: self.version,
            }),
            Ok(_) => serde_json::from_slice(bytes).map_err(DecodeError::damaged),
            Err(error) if self.is_named_in(bytes) => Err(DecodeError::damaged(error)),
            Err(_) => Err(DecodeError::Foreign),
        }
    }

    /// Whether even a file that was cut short began as one of this format.
    fn is_named_in(self, bytes: &[u8]) -> bool {
        let start: String = String::from_utf8_lossy(&bytes[..bytes.len().min(200)])
            .split_whitespace()
            .collect();
        start.starts_with('{') && start.contains(&format!("\"format\":\"{}\"", self.name))
    }
}

fn with_line_end(json: serde_json::Result<Vec<u8>>) -> Vec<u8> {
    // Writing to memory fails only for maps whose keys are not text, and there are none.
    let mut bytes = json.unwrap_or_default();
    bytes.push(b'\n');
    bytes
}
