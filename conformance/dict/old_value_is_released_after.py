# An old value's finaliser sees the new value in place.
# level: detail
# needs: functions, del, classes, finalizers
# exercises: insertdict
# since: 3.9
class A:
    def __del__(self):
        print(d)


d = {1: A()}
d[1] = "new"
d[2] = A()
del d[2]
