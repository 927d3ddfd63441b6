# An error other than AttributeError comes out of a class pattern.
# level: language
# needs: functions, decorators, classes, exceptions, match, builtin KeyError, builtin property
# exercises: match_class_attr
# since: 3.10
class C:
    @property
    def p(self):
        raise KeyError
try:
    match C():
        case C(p=_):
            pass
except KeyError:
    print("KeyError")
