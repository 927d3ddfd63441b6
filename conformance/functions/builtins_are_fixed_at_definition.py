# A function keeps the builtins that its globals had when it was made.
# level: detail
# needs:
# exercises: PyFunction_NewWithQualName
# since:
ns = {"__builtins__": {"x": "old"}}
f = eval("lambda: x", ns)
ns["__builtins__"] = {"x": "new"}
print(f(), eval("lambda: x", ns)())
