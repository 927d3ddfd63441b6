# A replaced class attribute's finaliser sees the new value, not a cached one.
# level: detail
# needs: functions, classes, finalizers
# exercises: type_setattro
# since: 3.13
class T:
    def __del__(self):
        print(C.x)
class C:
    x = T()
C.x
C.x = "new"
