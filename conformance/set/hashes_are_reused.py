# Copying from a set or a dict does not hash again.
# level: detail
# needs: functions, classes, builtin dict, builtin frozenset, builtin set
# exercises: set_merge_lock_held
# since: 3.9
class Key:
    def __init__(self, name):
        self.name = name

    def __hash__(self):
        print("hash", self.name)
        return 1

    def __eq__(self, other):
        print("eq", self.name, other.name)
        return self.name == other.name


d = {Key("a"): 0}
s = set(d)
t = s | s
frozenset(t)
dict.fromkeys(t)
t - s
