//! The files of this repository that gamecert's programs carry inside them.
//!
//! A package holds only what lies below its manifest, so they come from the one at the root.
//! Each file named here must also be in that manifest's `include` list.
#![no_std]
#![forbid(unsafe_code)]

pub const FORMAT: &str = include_str!("format.md");
pub const FORMAT_GAMES: &str = include_str!("format-games.md");
pub const FORMAT_COLLECTIONS: &str = include_str!("format-collections.md");
pub const FORMAT_BOARDS: &str = include_str!("format-boards.md");
pub const FORMAT_RULES: &str = include_str!("format-rules.md");
pub const FORMAT_PACKS: &str = include_str!("format-packs.md");
pub const CHECK_CERTIFICATES: &str = include_str!("../python/check_certificates.py");
/// The checkers that serve one sequence each, by their file names.
pub const SHORT_CHECKERS: &[(&str, &str)] =
    &[("check_a361457.py", include_str!("../python/check_a361457.py"))];
pub const LICENSE_MIT: &str = include_str!("../LICENSE-MIT");

/// A package's name and source, and then those of its modules.
macro_rules! package {
    ($name:literal in $folder:literal: $($module:ident)*) => {
        &[
            ($name, include_str!(concat!("../python/", $folder, "/__init__.py"))),
            $((
                concat!($name, ".", stringify!($module)),
                include_str!(concat!("../python/", $folder, "/", stringify!($module), ".py")),
            )),*
        ]
    };
}

/// The modules of the Python package `gamecert`, by the names under which they are imported.
pub const PYTHON_PACKAGE: &[&[(&str, &str)]] = &[
    package!("gamecert" in "gamecert":
        anatomy boards cells copies errors games graph host importer link
        positions questions reach siblings watch),
    package!("gamecert.tracing" in "gamecert/tracing":
        bytecode comparison integers isolation library lookup paths sets shapes steps tables text),
];
