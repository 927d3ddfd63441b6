# __mro_entries__ may be an instance attribute, and its result is checked.
# level: detail
# needs: classes, inheritance, exceptions, builtin TypeError, builtin exec, builtin list
# exercises: update_bases
# since: 3.9
class P:
    pass
p = P()
p.__mro_entries__ = list
try:
    exec("class C(p): pass")
except TypeError as e:
    print(e)
