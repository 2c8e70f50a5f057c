//! Starts the user's Python, and gives it the `gamecert` package and a rules file.

use crate::link::Link;
use crate::process::Process;
use anyhow::{Context, Result, bail};
use gamecert_bundled::PYTHON_PACKAGE;
use std::collections::BTreeMap;
use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// Reads the package's modules from standard input, each after its name.
const START: &str = "import sys; sys.path[:] = filter(None, sys.path); \
    sys.version_info >= (3, 9) or sys.exit('gamecert needs Python 3.9 or later'); \
    read = lambda: sys.stdin.buffer.read(int(sys.stdin.buffer.readline())); \
    sources = {name.decode(): read() for name in iter(read, b'')}; \
    exec(sources['gamecert.importer']); install(sources); \
    from gamecert.host import main; main(sources)";

/// The user's Python, with no arguments. It imports nothing from the current folder, which may hold
/// a stranger's files beside their certificates.
pub fn python() -> Command {
    let named = env::var_os("GAMECERT_PYTHON").filter(|name| !name.is_empty());
    let mut command = Command::new(named.map_or_else(find_python, PathBuf::from));
    command.env("PYTHONSAFEPATH", "1");
    if let Some(path) = env::var_os("PYTHONPATH") {
        // `PYTHONPATH=$PYTHONPATH:x` often leaves an empty entry, which means the current folder.
        let folders = env::split_paths(&path).filter(|folder| folder != Path::new(""));
        command.env("PYTHONPATH", env::join_paths(folders).unwrap_or_default());
    }
    // A file that goes through a set of strings then asks the same questions in every run.
    command.env("PYTHONHASHSEED", env::var_os("PYTHONHASHSEED").unwrap_or("0".into()));
    command
}

/// The Python of the environment in which this program is installed, or else the PATH's.
fn find_python() -> PathBuf {
    // On Windows `python3` is often a stub that opens a shop.
    let names = if cfg!(windows) { ["python.exe", "python3.exe"] } else { ["python3", "python"] };
    let mut own = own_folders().into_iter().flat_map(|folder| names.map(|name| folder.join(name)));
    let folders = env::var_os("PATH").unwrap_or_default();
    let is_on_path = |name: &&str| env::split_paths(&folders).any(|it| it.join(name).is_file());
    let on_path = || names.into_iter().find(is_on_path).unwrap_or(names[0]).into();
    own.find(|python| python.is_file()).unwrap_or_else(on_path)
}

/// Where the Python that installed this program would be.
fn own_folders() -> Vec<PathBuf> {
    let program = env::current_exe().unwrap_or_default();
    // pipx and uv put a link on the PATH, and macOS names that.
    let behind_link = program.canonicalize().ok().filter(|_| program.is_symlink());
    let program = behind_link.unwrap_or(program);
    // On Windows, Python is above the folder `Scripts` unless the environment is a venv.
    let is_in_scripts = program.parent().is_some_and(|folder| folder.ends_with("Scripts"));
    let folders = if cfg!(windows) && is_in_scripts { 2 } else { 1 };
    program.ancestors().skip(1).take(folders).map(Path::to_owned).collect()
}

/// A rules file, as all Pythons that run it share it.
pub struct Program {
    pub path: PathBuf,
    pub source: Vec<u8>,
    pub memory: OnceLock<u64>,
    siblings: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
}

/// A Python that has run the file, what the file says of itself, and its text.
pub struct Loaded {
    pub link: Link,
    pub heading: String,
    pub text: String,
}

impl Program {
    pub fn new(path: &Path, source: Vec<u8>) -> Arc<Self> {
        let (memory, siblings) = Default::default();
        Arc::new(Self { path: path.to_owned(), source, memory, siblings })
    }

    /// What the file prints goes to `messages`.
    pub fn load(self: &Arc<Self>, messages: Stdio) -> Result<Loaded> {
        let mut command = python();
        let hint = "a rules file needs Python 3.9 or later, which GAMECERT_PYTHON can name";
        let cannot_run = format!("{hint}: cannot run {}", command.get_program().display());
        command.args(["-B", "-c", START]).arg(std::process::id().to_string());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(messages);
        let (process, mut input, output) = Process::start(command).context(cannot_run.clone())?;

        let modules = PYTHON_PACKAGE.concat().into_iter().flat_map(|(name, source)| [name, source]);
        let pieces = modules.chain([""]).flat_map(|piece| with_length(piece.as_bytes()));
        // If Python has stopped, the missing greeting says so.
        let _ = input.write_all(&pieces.collect::<Vec<_>>());
        let link = Link::open(Box::new(output), Box::new(input), Some((process, self.clone())));
        let link = link.context(cannot_run)?;
        let name = self.path.to_string_lossy();
        link.send_bytes(&[with_length(name.as_bytes()), with_length(&self.source)].concat())?;

        let head = link.receive().with_context(|| format!("cannot load {name}"))?;
        let Some(heading) = head.strip_prefix("loaded\t") else {
            bail!("{}", head.trim_start_matches("error\t"));
        };
        let text = link.receive()?.replacen("text\t", "", 1);
        Ok(Loaded { heading: heading.to_owned(), text, link })
    }

    /// Python has imported this file, whose path begins at the folder of the rules file.
    pub fn add_sibling(&self, below: &str) -> Result<()> {
        let path = self.path.with_file_name(below);
        let content =
            std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut siblings = self.siblings.lock().unwrap_or_else(PoisonError::into_inner);
        if *siblings.entry(below.into()).or_insert_with(|| content.clone()) != content {
            bail!("{} has changed during the run", path.display());
        }
        Ok(())
    }

    pub fn siblings(&self) -> Vec<(PathBuf, Vec<u8>)> {
        self.siblings.lock().unwrap_or_else(PoisonError::into_inner).clone().into_iter().collect()
    }
}

fn with_length(bytes: &[u8]) -> Vec<u8> {
    [format!("{}\n", bytes.len()).as_bytes(), bytes].concat()
}
