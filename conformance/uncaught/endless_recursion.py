# Endless recursion ends in RecursionError and not in a crash.
# level: language
# needs:
# exercises: _Py_CheckRecursiveCallPy
# since:
def f():
    f()
print("before")
f()
