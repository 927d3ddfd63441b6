# Items after the first run are placed by binary search.
# level: detail
# needs: functions, classes, builtin map, builtin sorted
# exercises: binarysort
# since: 3.13
class Item:
    def __init__(self, value):
        self.value = value

    def __eq__(self, other):
        print(self.value, "==", other.value)
        return self.value == other.value

    def __lt__(self, other):
        print(self.value, "<", other.value)
        return self.value < other.value


sorted(map(Item, [1, 3, 5, 7, 4, 0]))
