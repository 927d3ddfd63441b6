# exec and compile inherit the caller's future features unless told not to.
# level: detail
# needs: keyword-arguments, import __future__, builtin compile, builtin exec
# exercises: PyEval_MergeCompilerFlags
# since: 3.9
from __future__ import annotations
source = "def f(a: 1 + 1): pass"
for code in source, compile(source, "f", "exec"), compile(source, "f", "exec", dont_inherit=True):
    exec(code)
    print(f.__annotations__)
