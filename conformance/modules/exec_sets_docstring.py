# Executed source stores its docstring in its namespace.
# level: language
# needs:
# exercises: codegen_body
# since:
ns = {}
exec("'doc'", ns)
print(ns["__doc__"])
