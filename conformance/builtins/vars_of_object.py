# vars gives the object's own __dict__, and needs one.
# level: language
# needs: classes, exceptions, builtin TypeError, builtin vars
# exercises: builtin_vars
# since: 3.9
class C:
    pass
c = C()
print(vars(c) is c.__dict__)
try:
    vars(1)
except TypeError:
    print("TypeError")
