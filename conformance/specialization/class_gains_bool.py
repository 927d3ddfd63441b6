# A hot truth test sees a `__bool__` that is added later.
# level: detail
# needs: functions, lambda, classes, comprehensions, builtin range
# exercises: _Py_Specialize_ToBool
# since: 3.9
class C:
    pass
def test(c):
    return [not c for _ in range(10)][-1]
c = C()
print(test(c))
C.__bool__ = lambda self: False
print(test(c))
