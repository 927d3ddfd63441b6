# A private parameter of a method is mangled.
# level: language
# needs: functions, keyword-arguments, classes, exceptions, builtin TypeError
# exercises: _Py_Mangle
# since: 3.9
class C:
    def m(self, __x):
        return __x
print(C().m(_C__x=1))
try:
    C().m(__x=1)
except TypeError:
    print("TypeError")
