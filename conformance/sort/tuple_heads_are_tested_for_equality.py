# Tuples are first compared for equality, item by item.
# level: detail
# needs: functions, classes, builtin sorted
# exercises: unsafe_tuple_compare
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


sorted([(Item(1), Item(5)), (Item(1), Item(4))])
sorted([(Item(2),), (Item(1),)])
