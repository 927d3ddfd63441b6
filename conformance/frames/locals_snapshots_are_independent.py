# Each locals() in a function is a separate copy.
# level: language
# needs: functions, builtin locals
# exercises: _PyEval_GetFrameLocals
# since: 3.13
def f(x):
    first = locals()
    first["x"] = "changed"
    print(x, locals()["x"], first["x"])
f(1)
