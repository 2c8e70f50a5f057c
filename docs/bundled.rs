//! The files of this repository that gamecert's programs carry inside them.
//!
//! A package holds only what lies below its manifest, so they come from the one at the root.
//! Each file named here must also be in that manifest's `include` list.
#![no_std]
#![forbid(unsafe_code)]

pub const FORMAT: &str = include_str!("format.md");
pub const FORMAT_GAMES: &str = include_str!("format-games.md");
pub const FORMAT_COLLECTIONS: &str = include_str!("format-collections.md");
pub const FORMAT_RULES: &str = include_str!("format-rules.md");
pub const FORMAT_PACKS: &str = include_str!("format-packs.md");
pub const CHECK_A361457: &str = include_str!("../python/check_a361457.py");
pub const CHECK_CERTIFICATES: &str = include_str!("../python/check_certificates.py");
pub const LICENSE_MIT: &str = include_str!("../LICENSE-MIT");

/// The modules of the package `gamecert`, each after those that it imports.
pub const PYTHON_PACKAGE: &[(&str, &str)] = &[
    ("errors", include_str!("../python/gamecert/errors.py")),
    ("positions", include_str!("../python/gamecert/positions.py")),
    ("games", include_str!("../python/gamecert/games.py")),
    ("variables", include_str!("../python/gamecert/variables.py")),
    ("graph", include_str!("../python/gamecert/graph.py")),
    ("link", include_str!("../python/gamecert/link.py")),
    ("host", include_str!("../python/gamecert/host.py")),
    ("__init__", include_str!("../python/gamecert/__init__.py")),
];
