//! In WebAssembly the checker runs on the caller's stack, whose size is set when it is linked.

/// Enough for the deepest proof that the checker allows. The stack lies first in memory, so an
/// overflow would trap and change no data.
const STACK_BYTES: usize = 32 << 20;

fn main() {
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-cdylib=--stack-first");
        println!("cargo::rustc-link-arg-cdylib=-zstack-size={STACK_BYTES}");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
