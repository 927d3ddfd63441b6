# A string given to getattr is not mangled.
# level: language
# needs: functions, classes, builtin getattr
# exercises: _Py_Mangle
# since: 3.9
class C:
    __x = 1
    def m(self):
        return getattr(self, "__x", "missing")
print(C().m())
