# A string given to getattr is not mangled.
# level: language
# needs:
# exercises: _Py_Mangle
# since:
class C:
    __x = 1
    def m(self):
        return getattr(self, "__x", "missing")
print(C().m())
