# A __builtins__ in the globals replaces the real ones.
# level: detail
# needs: exceptions, builtin NameError, builtin eval, builtin len
# exercises: _PyBuiltin_Init
# since: 3.9
print(eval("x", {"__builtins__": {"x": 1}}))
try:
    eval("len", {"__builtins__": {}})
except NameError:
    print("NameError")
