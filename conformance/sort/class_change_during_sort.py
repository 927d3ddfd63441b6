# An item's new class is honoured in later comparisons.
# level: detail
# needs: functions, classes, inheritance
# exercises: unsafe_object_compare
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


class A(Item):
    def __lt__(self, other):
        last.__class__ = B
        return False


class B(Item):
    def __lt__(self, other):
        print("B")
        return False


last = A(2)
[A(0), A(1), last].sort()
