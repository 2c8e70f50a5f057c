//! Starts the user's Python, and gives it the `gamecert` package and a rules file.

use crate::link::Link;
use anyhow::{Context, Result};
use gamecert_bundled::PYTHON_PACKAGE;
use std::env;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// Runs the program that comes on standard input, after its length. The current folder leaves the
/// path first: it may hold a stranger's files beside their certificates.
const START: &str = "import sys; sys.path[:] = filter(None, sys.path); \
    sys.version_info >= (3, 9) or sys.exit('gamecert needs Python 3.9 or later'); \
    read = lambda: sys.stdin.buffer.read(int(sys.stdin.buffer.readline())).decode(); exec(read())";

/// Makes each module from its source, so that no installed `gamecert` is used.
const IMPORT: &str = "
package = sys.modules['gamecert'] = type(sys)('gamecert')
for name in iter(read, ''):
    module = package if name == '__init__' else type(sys)('gamecert.' + name)
    sys.modules[module.__name__] = module
    setattr(package, name, module)
    exec(compile(read(), module.__name__, 'exec'), vars(module))
package.host.main()
";

pub fn start(path: &Path, text: &str) -> Result<Link> {
    let program = env::var_os("GAMECERT_PYTHON").filter(|name| !name.is_empty());
    let program = program.unwrap_or("python3".into());
    let cannot_run = || {
        let hint = "a rules file needs Python 3.9 or later, which GAMECERT_PYTHON can name";
        format!("{hint}: cannot run {}", program.display())
    };
    let mut command = Command::new(&program);
    command.args(["-B", "-c", START]).stdin(Stdio::piped()).stdout(Stdio::piped());
    // A file that goes through a set of strings then asks the same questions in every run.
    command.env("PYTHONHASHSEED", env::var_os("PYTHONHASHSEED").unwrap_or("0".into()));
    let mut child = command.spawn().with_context(cannot_run)?;
    let mut input = child.stdin.take().context("Python has no input")?;
    let output = child.stdout.take().context("Python has no output")?;

    let modules = PYTHON_PACKAGE.iter().flat_map(|&(name, source)| [name, source]);
    let pieces = [IMPORT].into_iter().chain(modules).chain([""]);
    // If Python has stopped, the missing greeting says so.
    let _ = input.write_all(pieces.map(with_length).collect::<String>().as_bytes());
    let link = Link::new(Box::new(output), Box::new(input), Some(child));
    let link = link.with_context(cannot_run)?;
    // The line's end is the last byte of the text.
    let name = with_length(&path.to_string_lossy());
    link.send(&format!("{name}{}\n{text}", text.len() + 1))?;
    Ok(link)
}

fn with_length(text: &str) -> String {
    format!("{}\n{text}", text.len())
}
