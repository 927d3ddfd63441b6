# __dict__ takes only a dict.
# level: language
# needs:
# exercises: subtype_setdict
# since:
class C:
    pass
try:
    C().__dict__ = [("x", 1)]
except TypeError:
    print("TypeError")
