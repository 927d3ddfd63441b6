# Items are hashed left to right, until one fails.
# level: detail
# needs: functions, classes, exceptions, builtin TypeError, builtin hash
# exercises: tuple_hash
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


try:
    hash((Key("a"), Key("b"), [], Key("c")))
except TypeError as e:
    print(e)
