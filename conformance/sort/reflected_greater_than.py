# Without __lt__, sorting uses the reflected __gt__.
# level: language
# needs: functions, classes, builtin sorted
# exercises: unsafe_object_compare
# since: 3.9
class A:
    def __init__(self, n):
        self.n = n

    def __gt__(self, other):
        return self.n > other.n


for x in sorted([A(2), A(1)]):
    print(x.n)
