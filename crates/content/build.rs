//! Rebuilds the crate when a built-in file is added or removed, which embedding alone would miss.

fn main() {
    println!("cargo::rerun-if-changed=games");
}
