# An old item's finaliser sees the new item in place.
# level: detail
# needs: functions, classes, finalizers
# exercises: list_ass_item_lock_held
# since: 3.9
class A:
    def __del__(self):
        print(a)


a = [A()]
a[0] = "new"
