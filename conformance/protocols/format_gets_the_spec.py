# __format__ gets the specification as it is, and an empty one by default.
# level: language
# needs:
# exercises: PyObject_Format
# since:
class C:
    def __format__(self, spec):
        return "<" + spec + ">"
print(format(C()), format(C(), "any %thing"))
try:
    format(C(), None)
except TypeError:
    print("TypeError")
