# One code object runs in many namespaces.
# level: language
# needs: builtin compile, builtin exec
# exercises: builtin_exec_impl
# since: 3.9
code = compile("y = x * 2", "f", "exec")
for ns in {"x": 1}, {"x": "a"}:
    exec(code, ns)
    print(ns["y"])
