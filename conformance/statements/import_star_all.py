# `import *` follows `__all__`, and otherwise skips private names.
# level: language
# needs: comprehensions, import sys, builtin exec, builtin type
# exercises: import_all_from
# since: 3.9
import sys
module = sys.modules["made"] = type(sys)("made")
module.a, module._b, module.c = 1, 2, 3
for names in None, ["_b"]:
    if names:
        module.__all__ = names
    space = {}
    exec("from made import *", space)
    print([name for name in space if name != "__builtins__"])
