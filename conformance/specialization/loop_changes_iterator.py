# A hot loop takes any kind of iterator.
# level: detail
# needs:
# exercises: _Py_Specialize_ForIter
# since:
def total(items):
    result = 0
    for item in items:
        result += item
    return result
for make in list, tuple, iter, set, lambda items: (n for n in items), lambda items: items:
    print(total(make(range(100))))
