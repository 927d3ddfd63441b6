# A look-up compares the stored key with the one sought, oldest first.
# level: detail
# needs: functions, classes
# exercises: compare_generic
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


d = {Key("a"): 0, Key("b"): 0}
Key("c") in d
