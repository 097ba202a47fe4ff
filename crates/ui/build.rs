//! Rebuilds the crate when a catalogue is added or removed, which embedding alone would miss.

fn main() {
    println!("cargo::rerun-if-changed=words");
}
