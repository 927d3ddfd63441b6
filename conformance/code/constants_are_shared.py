# Equal constants of one module are one object.
# level: detail
# needs: functions, floats, builtin eval
# exercises: _PyCompile_ConstCacheMergeOne
# since: 3.9
def f():
    return (1.5, "a b"), 10 ** 10
def g():
    return (1.5, "a b")
print(f()[0] is g(), eval("(1.5, 'a b')") is g())
