//! Links the programs at a fixed address. Otherwise each start would first have to relocate, and so
//! copy, a megabyte of tables.

fn main() {
    println!("cargo::rerun-if-changed=src/build.rs");
    println!("cargo::rustc-link-arg-bins=-no-pie");
}
