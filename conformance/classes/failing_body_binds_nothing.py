# An error in the body leaves the class's name unbound.
# level: language
# needs:
# exercises: builtin___build_class__
# since:
try:
    class C:
        raise KeyError
except KeyError:
    pass
try:
    C
except NameError:
    print("NameError")
