# A base that is no class fails as a call of its type, or as a conflict.
# level: detail
# needs: keyword-arguments, classes, inheritance, multiple-inheritance, exceptions, builtin TypeError, builtin exec, builtin object
# exercises: builtin___build_class__
# since: 3.13
try:
    exec("class C(1): pass")
except TypeError as e:
    print(e)
try:
    exec("class C(object, 1): pass")
except TypeError as e:
    print(e)
try:
    exec("class C(a=1): pass")
except TypeError as e:
    print(e)
