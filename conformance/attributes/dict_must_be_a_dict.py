# __dict__ takes only a dict.
# level: language
# needs: classes, exceptions, builtin TypeError
# exercises: subtype_setdict
# since: 3.9
class C:
    pass
try:
    C().__dict__ = [("x", 1)]
except TypeError:
    print("TypeError")
