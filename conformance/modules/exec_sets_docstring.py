# Executed source stores its docstring in its namespace.
# level: language
# needs: builtin exec
# exercises: codegen_body
# since: 3.9
ns = {}
exec("'doc'", ns)
print(ns["__doc__"])
