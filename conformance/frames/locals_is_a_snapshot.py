# In a function each `locals()` is a new dict.
# level: language
# needs:
# exercises: _PyEval_GetFrameLocals
# since:
def f():
    x = 1
    first = locals()
    first["x"] = 2
    return x, first is locals()
print(f(), locals() is globals())
