# A class with two exception bases is caught as either.
# level: language
# needs:
# exercises: best_base
# since:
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
