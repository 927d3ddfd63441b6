//! Running out of memory a little at a time ends in `MemoryError`.

use std::path::Path;

use pyspec_oracle::process::{python_command, run};

use crate::{pyspec, text};

#[test]
fn small_objects_that_fill_the_address_space_raise_memory_error() {
    let row = ["x"; 30].join(", ");
    let program = format!(
        "x = None\ntry:\n  while True: x = ({row})\nexcept MemoryError:\n  x = None\n  print('caught')"
    );
    let mut shell = python_command(Path::new("sh"));
    shell
        .args(["-c", "ulimit -v 560000 && exec \"$@\"", "sh"])
        .arg(pyspec())
        .args(["-c", &program]);
    let finished = run(&mut shell, b"").unwrap();
    assert_eq!(text(&finished.stdout), "caught\n", "{}", text(&finished.stderr));
}
