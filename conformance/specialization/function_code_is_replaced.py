# A hot call sees a new `__code__` and new defaults.
# level: detail
# needs: functions, lambda, default-arguments, comprehensions, code-objects, builtin range
# exercises: _Py_Specialize_Call
# since: 3.9
def f(a=1):
    return a
def call():
    return [f() for _ in range(10)][-1]
print(call())
f.__defaults__ = (2,)
print(call())
f.__code__ = (lambda a: -a).__code__
print(call())
