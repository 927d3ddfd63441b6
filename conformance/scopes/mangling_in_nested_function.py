# Mangling goes on in functions nested in a method.
# level: language
# needs: functions, classes
# exercises: _Py_Mangle
# since: 3.9
class C:
    __v = 7
    def m(self):
        def inner(o):
            return o.__v
        return inner(self)
print(C().m())
