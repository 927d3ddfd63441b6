# in on items compares the stored value with the one sought.
# level: detail
# needs: functions, classes
# exercises: dictitems_contains
# since: 3.9
class Item:
    def __init__(self, value):
        self.value = value

    def __eq__(self, other):
        print(self.value, "==", other.value)
        return self.value == other.value

    def __lt__(self, other):
        print(self.value, "<", other.value)
        return self.value < other.value


print((0, Item("sought")) in {0: Item("stored")}.items())
