# A hot operator stays right when its operands change type.
# level: detail
# needs: functions, comprehensions, floats, sets, builtin range, builtin repr
# exercises: _Py_Specialize_BinaryOp
# since: 3.9
def add(a, b):
    return a + b
for a, b in (1, 2), (2 ** 62, 2 ** 62), (1.5, 2.5), (1, 2.5), ("a", "b"), ([1], [2]), (True, True):
    print({repr(add(a, b)) for _ in range(80)})
