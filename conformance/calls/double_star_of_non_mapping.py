# A ** argument must be a mapping.
# level: language
# needs:
# exercises: _PyEval_FormatKwargsError
# since:
def f(**k):
    pass
try:
    f(**[("a", 1)])
except TypeError:
    print("TypeError")
try:
    f(**None)
except TypeError:
    print("TypeError")
