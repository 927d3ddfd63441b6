# Names before a missing one are bound.
# level: language
# needs:
# exercises: _PyEval_ImportFrom
# since:
try:
    from _noisy import public, absent, read
except ImportError:
    print("ImportError")
print(public)
try:
    read
except NameError:
    print("NameError")
