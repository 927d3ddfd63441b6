# A function keeps the builtins that its globals had when it was made.
# level: detail
# needs: lambda, builtin eval
# exercises: PyFunction_NewWithQualName
# since: 3.10
ns = {"__builtins__": {"x": "old"}}
f = eval("lambda: x", ns)
ns["__builtins__"] = {"x": "new"}
print(f(), eval("lambda: x", ns)())
