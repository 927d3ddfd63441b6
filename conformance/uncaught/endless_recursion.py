# Endless recursion ends in RecursionError and not in a crash.
# level: language
# needs: functions
# exercises: _Py_CheckRecursiveCallPy
# since: 3.9
def f():
    f()
print("before")
f()
