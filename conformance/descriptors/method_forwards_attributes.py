# A bound method shows its function's attributes and cannot set them.
# level: language
# needs: functions, classes, exceptions, builtin AttributeError
# exercises: method_getattro
# since: 3.9
class C:
    def m(self):
        "doc"
    m.tag = 1
m = C().m
print(m.tag, m.__name__, m.__doc__, m.__qualname__)
try:
    m.tag = 2
except AttributeError:
    print("AttributeError")
