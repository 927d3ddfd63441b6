# A hot loop takes any kind of iterator.
# level: detail
# needs: functions, lambda, generator-expressions, builtin iter, builtin list, builtin range, builtin set, builtin tuple
# exercises: _Py_Specialize_ForIter
# since: 3.9
def total(items):
    result = 0
    for item in items:
        result += item
    return result
for make in list, tuple, iter, set, lambda items: (n for n in items), lambda items: items:
    print(total(make(range(100))))
