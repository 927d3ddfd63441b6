# Keywords from __getnewargs_ex__ select __newobj_ex__.
# level: detail
# needs: functions, classes, slices
# exercises: _PyObject_GetNewArguments
# since: 3.9
class C:
    def __getnewargs_ex__(self):
        return (1,), keywords
for keywords in {}, {"k":
    2}:
    f, args = C().__reduce_ex__(2)[:2]
    print(f.__name__, args)
