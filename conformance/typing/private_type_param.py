# A private type parameter keeps its name and is usable in the class.
# level: language
# needs: functions, classes, type-parameters
# exercises: _Py_MaybeMangle
# since: 3.12
class C[__T]:
    def m(self):
        return __T
print(C().m().__name__)
