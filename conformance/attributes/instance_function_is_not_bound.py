# A function stored on an instance gets no self.
# level: language
# needs:
# exercises: _PyObject_GetMethod
# since:
class C:
    def m(*a):
        return "class"
def m(*a):
    return a
c = C()
c.m = m
print(c.m(1))
