# An iterator lets go of its list when it ends.
# level: detail
# needs: functions, classes, finalizers, builtin iter, builtin next
# exercises: listiter_next
# since: 3.9
class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


it = iter([Noisy("item")])
next(it)
print("last item taken")
next(it, None)
print("ended")
