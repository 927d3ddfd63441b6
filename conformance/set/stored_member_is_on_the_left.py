# A look-up compares the stored member with the one sought.
# level: detail
# needs: functions, classes, sets
# exercises: set_lookkey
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


Key("sought") in {Key("stored")}
