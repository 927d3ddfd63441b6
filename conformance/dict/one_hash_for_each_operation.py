# setdefault and pop hash the key once.
# level: detail
# needs: functions, classes
# exercises: dict_setdefault_ref_lock_held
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


d = {}
d.setdefault(Key("a"))
d.pop(Key("a"))
