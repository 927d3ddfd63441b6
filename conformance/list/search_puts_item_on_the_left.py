# A search compares the list's item with the value, in that order.
# level: detail
# needs: functions, classes
# exercises: list_contains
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


a = [Item(1)]
v = Item(2)
v in a
a.count(v)
