# An overriding __init__ cannot pass arguments on to object's.
# level: language
# needs:
# exercises: object_init
# since:
class C:
    def __init__(self, x):
        object.__init__(self, x)
try:
    C(1)
except TypeError:
    print("TypeError")
