# The indentation that later lines share is removed, and tabs are expanded.
# level: detail
# needs: functions, builtin repr
# exercises: _PyCompile_CleanDoc
# since: 3.13
def f():
    "  first\n      second\n\n  \n    third\n\ttabbed\n    "


print(repr(f.__doc__))
