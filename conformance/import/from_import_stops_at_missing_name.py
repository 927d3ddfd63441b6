# Names before a missing one are bound.
# level: language
# needs: functions, exceptions, builtin ImportError, builtin NameError
# exercises: _PyEval_ImportFrom
# since: 3.9
try:
    from _noisy import public, absent, read
except ImportError:
    print("ImportError")
print(public)
try:
    read
except NameError:
    print("NameError")
