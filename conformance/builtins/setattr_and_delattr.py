# setattr and delattr act like the statements and return None.
# level: language
# needs: classes, exceptions, builtin AttributeError, builtin delattr, builtin setattr
# exercises: builtin_delattr_impl
# since: 3.9
class C:
    pass
print(setattr(C, "x", 1), C.x, delattr(C, "x"))
try:
    delattr(C, "x")
except AttributeError:
    print("AttributeError")
