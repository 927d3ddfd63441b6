# global in a class body binds in the module.
# level: language
# needs: global, classes, exceptions, builtin AttributeError
# exercises: STORE_GLOBAL
# since: 3.9
class C:
    global x
    x = 1
print(x)
try:
    C.x
except AttributeError:
    print("AttributeError")
