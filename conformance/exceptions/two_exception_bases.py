# A class with two exception bases is caught as either.
# level: detail
# needs: classes, inheritance, multiple-inheritance, exceptions, builtin AttributeError, builtin KeyError, builtin hasattr
# exercises: best_base
# since: 3.10
class E(KeyError, AttributeError):
    pass
try:
    raise E
except KeyError:
    print("KeyError")
try:
    raise E
except AttributeError:
    print("AttributeError")
print(hasattr(E(), "name"))
