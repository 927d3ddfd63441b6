# An attribute cannot be matched by position and by name.
# level: language
# needs: classes, exceptions, match, builtin TypeError
# exercises: match_class_attr
# since: 3.10
class C:
    __match_args__ = ("x",)
    x = 1
try:
    match C():
        case C(1, x=1):
            pass
except TypeError:
    print("TypeError")
