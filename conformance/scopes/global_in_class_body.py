# global in a class body binds in the module.
# level: language
# needs:
# exercises: STORE_GLOBAL
# since:
class C:
    global x
    x = 1
print(x)
try:
    C.x
except AttributeError:
    print("AttributeError")
