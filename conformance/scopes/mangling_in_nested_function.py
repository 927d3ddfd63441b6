# Mangling goes on in functions nested in a method.
# level: language
# needs:
# exercises: _Py_Mangle
# since:
class C:
    __v = 7
    def m(self):
        def inner(o):
            return o.__v
        return inner(self)
print(C().m())
