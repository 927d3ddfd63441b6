# A private type parameter keeps its name and is usable in the class.
# level: language
# needs:
# exercises: _Py_MaybeMangle
# since:
class C[__T]:
    def m(self):
        return __T
print(C().m().__name__)
