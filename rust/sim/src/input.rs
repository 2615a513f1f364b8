//! Reading rules files and saves.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use beast_rules::{MAX_FILE_BYTES, Refusal};

/// Gives the text at `path` to `parse`. Errors name the file.
pub fn load<T>(path: &Path, parse: fn(&str) -> Result<T, Refusal>) -> Result<T> {
    let parsed = read(path).and_then(|text| Ok(parse(&text)?));
    parsed.with_context(|| path.display().to_string())
}

fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let mut file = File::open(path)?.take(MAX_FILE_BYTES as u64 + 1);
    file.read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() <= MAX_FILE_BYTES,
        "the file is too large: the limit is 1 MB ({MAX_FILE_BYTES} bytes)"
    );
    String::from_utf8(bytes).map_err(|_| anyhow!("the file is not UTF-8 text: save it as UTF-8"))
}
