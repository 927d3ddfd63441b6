# locals() includes the free variables that a function uses.
# level: language
# needs: functions, builtin locals, builtin sorted
# exercises: _PyFrame_GetLocals
# since: 3.9
def f(a, b):
    def g(c):
        a
        return sorted(locals())
    return g(0)
print(f(1, 2))
