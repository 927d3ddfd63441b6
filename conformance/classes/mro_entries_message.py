# __mro_entries__ may be an instance attribute, and its result is checked.
# level: detail
# needs:
# exercises: update_bases
# since:
class P:
    pass
p = P()
p.__mro_entries__ = list
try:
    exec("class C(p): pass")
except TypeError as e:
    print(e)
