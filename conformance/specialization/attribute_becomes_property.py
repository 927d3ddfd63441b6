# A hot attribute load sees a property that is added to the class.
# level: detail
# needs: functions, lambda, del, classes, exceptions, comprehensions, builtin AttributeError, builtin property, builtin range
# exercises: _Py_Specialize_LoadAttr
# since: 3.9
class C:
    def __init__(self):
        self.x = "instance"
def read(c):
    return [c.x for _ in range(10)][-1]
c = C()
print(read(c))
C.x = property(lambda self: "property")
print(read(c))
del C.x, c.x
try:
    read(c)
except AttributeError as error:
    print(error)
