//! Links the programs so that they start quickly.

fn main() {
    println!("cargo::rerun-if-changed=src/build.rs");
    // Otherwise each start would first have to relocate, and so copy, a megabyte of tables.
    println!("cargo::rustc-link-arg-bins=-no-pie");
    // With the unwinder linked in, `libgcc_s` need not be loaded.
    println!("cargo::rustc-link-lib=static:-bundle,+whole-archive=gcc_eh");
}
