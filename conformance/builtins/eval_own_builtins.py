# A __builtins__ in the globals replaces the real ones.
# level: language
# needs:
# exercises: _PyBuiltin_Init
# since:
print(eval("x", {"__builtins__": {"x": 1}}))
try:
    eval("len", {"__builtins__": {}})
except NameError:
    print("NameError")
