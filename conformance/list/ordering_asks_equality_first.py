# Ordering tests equality until a pair differs, and then orders that pair.
# level: detail
# needs: functions, classes
# exercises: list_richcompare_impl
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


print([Item(1), Item(2)] < [Item(1), Item(3)])
