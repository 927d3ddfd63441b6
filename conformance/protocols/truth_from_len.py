# Without __bool__, truth comes from __len__.
# level: language
# needs: functions, classes, builtin bool
# exercises: PyObject_IsTrue
# since: 3.9
class C:
    def __len__(self):
        return n
for n in 0, 2:
    print(bool(C()))
