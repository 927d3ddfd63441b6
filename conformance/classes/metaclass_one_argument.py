# A subclass of type does not have the one-argument form.
# level: language
# needs: classes, inheritance, exceptions, builtin TypeError, builtin type
# exercises: type_new
# since: 3.9
class M(type):
    pass
try:
    M(1)
except TypeError:
    print("TypeError")
