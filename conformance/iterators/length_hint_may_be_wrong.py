# A wrong __length_hint__ does not change the result.
# level: language
# needs:
# exercises: PyObject_LengthHint
# since:
class C:
    def __iter__(self):
        return iter([1, 2])
    def __length_hint__(self):
        return hint
for hint in 0, 50, NotImplemented:
    print(list(C()), tuple(C()))
