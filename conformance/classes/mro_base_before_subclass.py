# A base cannot be listed before its own subclass.
# level: language
# needs:
# exercises: pmerge
# since:
class A:
    pass
class B(A):
    pass
class Fine(B, A):
    pass
try:
    type("Bad", (A, B), {})
except TypeError:
    print("TypeError")
