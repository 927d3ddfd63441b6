# A bound may be None or have __index__.
# level: language
# needs: functions, classes, exceptions, floats, builtin TypeError
# exercises: unicode_find_impl
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


print("aba".find("a", None, None), "aba".find("a", Index(1)), "aba".rfind("a", None, Index(2)))
try:
    "aba".find("a", 1.0)
except TypeError:
    print("TypeError")
