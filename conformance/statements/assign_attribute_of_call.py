# The object of an attribute target can be any expression.
# level: language
# needs: functions, classes
# exercises: STORE_ATTR
# since: 3.9
class C:
    pass
def get():
    return C
get().x = 1
[C][0].y = 2
print(C.x, C.y)
