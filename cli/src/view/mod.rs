//! `gamecert explain`, `play` and `report`: looking at a verified strategy.

#[derive(clap::Args)]
pub struct ExplainArgs {}

pub fn explain(_: &ExplainArgs) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("not built yet")
}

#[derive(clap::Args)]
pub struct PlayArgs {}

pub fn play(_: &PlayArgs) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("not built yet")
}

#[derive(clap::Args)]
pub struct ReportArgs {}

pub fn report(_: &ReportArgs) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("not built yet")
}
