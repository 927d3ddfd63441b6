# Sorting needs only __lt__.
# level: language
# needs: functions, keyword-arguments, classes, builtin sorted
# exercises: safe_object_compare
# since: 3.9
class A:
    def __init__(self, n):
        self.n = n

    def __lt__(self, other):
        return self.n < other.n


for x in sorted([A(2), A(3), A(1)], reverse=True):
    print(x.n)
