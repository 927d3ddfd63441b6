# With reverse the list is flipped before the first comparison.
# level: detail
# needs: functions, keyword-arguments, classes, builtin map, builtin sorted
# exercises: list_sort_impl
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


sorted(map(Item, [1, 3, 2]), reverse=True)
