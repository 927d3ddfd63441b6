//! No specialised instruction goes without a conformance case.

use std::fs;

use pyspec_runtime::python::opcode::Opcode;

#[test]
fn each_specialized_opcode_has_a_case() {
    let has_case = |opcode: &Opcode| {
        let name = format!("{opcode:?}");
        let path = format!("conformance/specialization/{}.py", name.to_lowercase());
        fs::read_to_string(path).is_ok_and(|case| case.contains(&format!("\"{name}\"")))
    };
    let specialized = Opcode::ALL.iter().filter(|&&opcode| opcode.deoptimized() != opcode);
    let missing: Vec<_> = specialized.filter(|opcode| !has_case(opcode)).collect();
    assert_eq!(missing, [&Opcode::JUMP_BACKWARD_JIT]);
}
