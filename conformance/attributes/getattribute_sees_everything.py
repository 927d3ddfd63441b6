# __getattribute__ is asked for every attribute.
# level: language
# needs: functions, classes
# exercises: _Py_slot_tp_getattro
# since: 3.9
class C:
    x = 1
    def __getattribute__(self, n):
        return n
print(C().x, C().__class__, C().__dict__, C.x)
