# Comparing dicts does not hash their keys again.
# level: detail
# needs: functions, classes
# exercises: dict_equal_lock_held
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


class Item:
    def __init__(self, value):
        self.value = value

    def __eq__(self, other):
        print(self.value, "==", other.value)
        return self.value == other.value

    def __lt__(self, other):
        print(self.value, "<", other.value)
        return self.value < other.value


a = {Key("k"): Item(1)}
b = {Key("k"): Item(2)}
print(a == b)
