# The indentation that later lines share is removed, and tabs are expanded.
# level: detail
# needs:
# exercises: _PyCompile_CleanDoc
# since:
def f():
    "  first\n      second\n\n  \n    third\n\ttabbed\n    "


print(repr(f.__doc__))
