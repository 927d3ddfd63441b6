# An error other than AttributeError comes out of a class pattern.
# level: language
# needs:
# exercises: match_class_attr
# since:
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
