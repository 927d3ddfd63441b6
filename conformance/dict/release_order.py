# clear releases each key and then its value, oldest first.
# level: detail
# needs: functions, classes, finalizers
# exercises: clear_lock_held
# since: 3.9
class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


d = {Noisy("key 1"): Noisy("value 1"), Noisy("key 2"): Noisy("value 2")}
d.clear()
