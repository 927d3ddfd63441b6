# An error in the body leaves the class's name unbound.
# level: language
# needs: classes, exceptions, builtin KeyError, builtin NameError
# exercises: builtin___build_class__
# since: 3.9
try:
    class C:
        raise KeyError
except KeyError:
    pass
try:
    C
except NameError:
    print("NameError")
