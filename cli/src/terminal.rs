//! Standard output and one-line errors.

use gamecert_check::Failure;
pub use gamecert_prover::progress::note;
use std::io::{self, Write};
use std::process::ExitCode;

/// `println!` that returns an error where that one panics.
macro_rules! say {
    ($($format:tt)*) => {
        $crate::terminal::write((format!($($format)*) + "\n").as_bytes())
    };
}

/// Writes to standard output. A closed pipe is no error, so the exit code stays the verdict.
pub fn write(text: &[u8]) -> anyhow::Result<()> {
    match io::stdout().write_all(text).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            anyhow::bail!("cannot write to standard output: {error}")
        }
        _ => Ok(()),
    }
}

/// Standard output as a buffered writer, with the same care for a closed pipe.
pub fn output() -> impl Write {
    struct Output;
    impl Write for Output {
        fn write(&mut self, text: &[u8]) -> io::Result<usize> {
            write(text).map(|()| text.len()).map_err(io::Error::other)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    io::BufWriter::with_capacity(1 << 16, Output)
}

/// Reports an error. The exit code is 1 if the checker rejected something, and else 2.
pub fn fail(error: &anyhow::Error) -> ExitCode {
    note(&format!("error: {error:#}"));
    let rejected = error.downcast_ref().is_some_and(Failure::is_rejection);
    ExitCode::from(if rejected { 1 } else { 2 })
}

/// Prints help as it is, and a mistake in the arguments on one line.
pub fn usage_error(error: &clap::Error) -> ExitCode {
    let text = error.to_string();
    if text.starts_with("error:") {
        let cause = text.split("\n\n").next().unwrap_or_default();
        note(&cause.split_whitespace().collect::<Vec<_>>().join(" "));
    } else {
        let _ = error.print();
    }
    ExitCode::from(error.exit_code() as u8)
}
