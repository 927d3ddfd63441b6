# A module's attributes are its dict, which cannot be replaced.
# level: language
# needs: del, exceptions, import sys, builtin AttributeError, builtin exec, builtin type, builtin vars
# exercises: module_members
# since: 3.9
import sys
m = type(sys)("m")
exec("a = 1", m.__dict__)
m.b = 2
del m.a
print("a" in vars(m), vars(m)["b"])
try:
    m.__dict__ = {}
except AttributeError:
    print("AttributeError")
