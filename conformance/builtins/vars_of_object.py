# vars gives the object's own __dict__, and needs one.
# level: language
# needs:
# exercises: builtin_vars
# since:
class C:
    pass
c = C()
print(vars(c) is c.__dict__)
try:
    vars(1)
except TypeError:
    print("TypeError")
