# A starred target can be an attribute or a subscription.
# level: language
# needs: starred-assignment, classes
# exercises: UNPACK_EX
# since: 3.9
class C:
    pass
d = {}
a, *C.rest = 1, 2, 3
*d["k"], z = 4, 5
print(C.rest, d)
