# A hot truth test sees a `__bool__` that is added later.
# level: detail
# needs:
# exercises: _Py_Specialize_ToBool
# since:
class C:
    pass
def test(c):
    return [not c for _ in range(10)][-1]
c = C()
print(test(c))
C.__bool__ = lambda self: False
print(test(c))
