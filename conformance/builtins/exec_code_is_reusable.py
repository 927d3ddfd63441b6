# One code object runs in many namespaces.
# level: language
# needs:
# exercises: builtin_exec_impl
# since:
code = compile("y = x * 2", "f", "exec")
for ns in {"x": 1}, {"x": "a"}:
    exec(code, ns)
    print(ns["y"])
