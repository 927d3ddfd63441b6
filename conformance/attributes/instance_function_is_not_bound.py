# A function stored on an instance gets no self.
# level: language
# needs: functions, variadic-parameters, classes
# exercises: _PyObject_GetMethod
# since: 3.9
class C:
    def m(*a):
        return "class"
def m(*a):
    return a
c = C()
c.m = m
print(c.m(1))
