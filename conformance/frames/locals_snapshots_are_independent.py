# Each locals() in a function is a separate copy.
# level: language
# needs:
# exercises: _PyEval_GetFrameLocals
# since:
def f(x):
    first = locals()
    first["x"] = "changed"
    print(x, locals()["x"], first["x"])
f(1)
