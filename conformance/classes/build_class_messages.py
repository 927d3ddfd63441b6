# __build_class__ checks its own arguments.
# level: detail
# needs: lambda, exceptions, builtin TypeError, builtin __build_class__, builtin len
# exercises: builtin___build_class__
# since: 3.9
try:
    __build_class__()
except TypeError as e:
    print(e)
try:
    __build_class__(len, "C")
except TypeError as e:
    print(e)
try:
    __build_class__(lambda: 0, 1)
except TypeError as e:
    print(e)
