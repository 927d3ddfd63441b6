# In a function each `locals()` is a new dict.
# level: language
# needs: functions, builtin globals, builtin locals
# exercises: _PyEval_GetFrameLocals
# since: 3.13
def f():
    x = 1
    first = locals()
    first["x"] = 2
    return x, first is locals()
print(f(), locals() is globals())
