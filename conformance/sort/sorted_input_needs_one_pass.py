# An ordered or strictly reversed list takes one comparison for each neighbour.
# level: detail
# needs: functions, classes, builtin map, builtin sorted
# exercises: count_run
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


sorted(map(Item, [1, 2, 3]))
sorted(map(Item, [3, 2, 1]))
