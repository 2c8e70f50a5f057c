//! Digests of whole files, and the lists that `b3sum` and `sha256sum` check.

use serde::Serialize;

/// A name and its content.
pub type File = (String, Vec<u8>);

pub const SHA256_LIST: &str = "SHA256SUMS";

#[derive(Clone, PartialEq, Eq, Serialize)]
pub struct Digests {
    pub bytes: usize,
    pub blake3: String,
    pub sha256: String,
}

impl Digests {
    pub fn of(content: &[u8]) -> Self {
        Self {
            bytes: content.len(),
            blake3: blake3::hash(content).to_string(),
            sha256: hmac_sha256::Hash::hash(content).map(|byte| format!("{byte:02x}")).concat(),
        }
    }
}

/// `B3SUMS` and `SHA256SUMS` in this folder.
pub fn lists(folder: &str, files: &[(String, Digests)]) -> [File; 2] {
    let list = |name: &str, digest: fn(&Digests) -> &str| {
        let rows = files.iter().map(|(file, digests)| {
            // Both programs mark a row whose name has escapes with a backslash.
            let escaped = file.replace('\\', "\\\\").replace('\n', "\\n").replace('\r', "\\r");
            let mark = if escaped == *file { "" } else { "\\" };
            format!("{mark}{}  {escaped}\n", digest(digests))
        });
        (format!("{folder}{name}"), rows.collect::<String>().into_bytes())
    };
    [list("B3SUMS", |digests| &digests.blake3), list(SHA256_LIST, |digests| &digests.sha256)]
}
