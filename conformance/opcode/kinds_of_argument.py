# _opcode says what an instruction's argument means.
# level: detail
# needs: comprehensions, import _opcode, import dis, builtin getattr
# exercises: _opcode_has_const_impl, _opcode_has_jump_impl
# since: 3.14
import _opcode
from dis import opmap
for name in "LOAD_CONST", "LOAD_NAME", "LOAD_FAST", "LOAD_DEREF", "JUMP_FORWARD", "POP_TOP":
    print(name, [kind for kind in ("arg", "const", "name", "local", "free", "jump") if getattr(_opcode, "has_" + kind)(opmap[name])])
