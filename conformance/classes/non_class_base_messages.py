# A base that is no class fails as a call of its type, or as a conflict.
# level: detail
# needs:
# exercises: builtin___build_class__
# since:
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
