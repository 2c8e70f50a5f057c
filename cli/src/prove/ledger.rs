//! The ledger: a tab-separated row for each k, as a record for people. It is never evidence.

use super::{Args, winner::Row};
use crate::store;
use anyhow::{Context, Result, ensure};
use gamecert_check::sequences::A361457;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

const COLUMNS: [&str; 11] = [
    "k",
    "winner",
    "positions",
    "bytes",
    "parts",
    "blake3",
    "prove_s",
    "check_s",
    "peak_mib",
    "command",
    "shipped",
];
const DIGEST: usize = 5;
const SHIPPED: usize = 10;

pub struct Ledger(PathBuf);

impl Ledger {
    /// Fails now, and not after a long search, if the file is something else or cannot be written.
    pub fn open(path: &Path) -> Result<Self> {
        let ledger = Self(path.to_owned());
        store::create_folder(ledger.folder())?;
        ledger.read()?;
        Ok(ledger)
    }

    /// Replaces the row of k, unless the file was kept and has its row. Then looks which are shipped.
    pub fn record(&self, k: u64, row: &Row, args: &Args) -> Result<()> {
        let lock = File::create(self.folder().join(".ledger.lock"))?;
        let _ = lock.lock();
        let mut rows = self.read()?;
        if row.proving.is_some() || rows.get(&k).is_none_or(|old| old[DIGEST] != row.root.blake3())
        {
            rows.insert(k, fields(k, row, args));
        }
        let mut text = COLUMNS.join("\t") + "\n";
        for (k, mut fields) in rows {
            let file = super::certificate_in(&self.folder().join(A361457.id), k as u32);
            let shipped = digest_of(&file).is_some_and(|digest| digest == fields[DIGEST]);
            fields[SHIPPED] = if shipped { "yes" } else { "no" }.to_owned();
            text += &(fields.join("\t") + "\n");
        }
        store::write(&self.0, text.as_bytes())
    }

    fn read(&self) -> Result<BTreeMap<u64, Vec<String>>> {
        let name = self.0.display();
        let text = match fs::read_to_string(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            text => text.with_context(|| format!("cannot read the ledger {name}"))?,
        };
        let mut lines = (1..)
            .zip(text.trim_start_matches('\u{feff}').lines())
            .filter(|(_, line)| !line.trim().is_empty());
        let is_ledger = lines.next().is_none_or(|(_, head)| head.trim().split('\t').eq(COLUMNS));
        ensure!(is_ledger, "{name} is not a ledger: its first line does not name the columns");
        let mut rows = BTreeMap::new();
        for (number, line) in lines {
            let fields: Vec<_> = line.trim().split('\t').map(str::to_owned).collect();
            let k = fields[0].parse().ok().filter(|_| fields.len() == COLUMNS.len());
            let k = k.with_context(|| format!("{name}, line {number}: not a row of the ledger"))?;
            ensure!(
                rows.insert(k, fields).is_none(),
                "{name}, line {number}: a second row for k={k}"
            );
        }
        Ok(rows)
    }

    fn folder(&self) -> &Path {
        store::folder_of(&self.0)
    }
}

fn fields(k: u64, row: &Row, args: &Args) -> Vec<String> {
    let mut command = format!("gamecert prove {k} --threads {}", args.limits.resolve().threads);
    command.extend(args.limits.memory.map(|bytes| format!(" --memory {}M", bytes >> 20)));
    command.extend(args.parts.then_some(" --parts"));
    // This run knows nothing of how a kept file was made.
    let if_proved = |text: Option<String>| row.proving.and(text).unwrap_or_else(|| "-".to_owned());
    vec![
        k.to_string(),
        row.winner.to_string(),
        row.positions.to_string(),
        row.bytes.to_string(),
        row.parts.to_string(),
        row.root.blake3(),
        if_proved(row.proving.map(|time| format!("{:.2}", time.as_secs_f64()))),
        format!("{:.2}", row.checking.as_secs_f64()),
        if_proved(row.peak_memory.map(|bytes| (bytes >> 20).to_string())),
        if_proved(Some(command)),
        String::new(),
    ]
}

fn digest_of(path: &Path) -> Option<String> {
    let (mut file, mut digest) = (File::open(path).ok()?, [0; 32]);
    file.seek(SeekFrom::End(-32)).and_then(|_| file.read_exact(&mut digest)).ok()?;
    Some(blake3::Hash::from_bytes(digest).to_string())
}
