# locals() includes the free variables that a function uses.
# level: language
# needs:
# exercises: _PyFrame_GetLocals
# since:
def f(a, b):
    def g(c):
        a
        return sorted(locals())
    return g(0)
print(f(1, 2))
