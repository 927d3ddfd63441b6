# The default of getattr covers only AttributeError.
# level: language
# needs:
# exercises: builtin_getattr
# since:
class C:
    @property
    def p(self):
        raise KeyError
print(getattr(C(), "x", None), getattr(1, "real", 0))
try:
    getattr(C(), "x")
except AttributeError:
    print("AttributeError")
try:
    getattr(C(), "p", None)
except KeyError:
    print("KeyError")
