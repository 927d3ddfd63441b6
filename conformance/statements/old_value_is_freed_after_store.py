# A variable already has its new value when the old one's finaliser runs.
# level: detail
# needs: functions, del, classes, finalizers, builtin globals
# exercises: STORE_FAST
# since: 3.9
class T:
    def __del__(self):
        print("sees", globals().get("x", "unbound"))
x = T()
x = "new"
x = T()
del x
