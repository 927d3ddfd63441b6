# A wrong __length_hint__ does not change the result.
# level: language
# needs: functions, classes, builtin NotImplemented, builtin iter, builtin list, builtin tuple
# exercises: PyObject_LengthHint
# since: 3.9
class C:
    def __iter__(self):
        return iter([1, 2])
    def __length_hint__(self):
        return hint
for hint in 0, 50, NotImplemented:
    print(list(C()), tuple(C()))
