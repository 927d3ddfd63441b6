# The new item is the left operand, of < for min and > for max.
# level: detail
# needs: functions, classes, builtin max, builtin min
# exercises: min_max
# since: 3.9
class C:
    def __init__(self, n):
        self.n = n
    def __lt__(self, o):
        print(self.n, "<", o.n)
    def __gt__(self, o):
        print(self.n, ">", o.n)
min(C(1), C(2), C(3))
max(C(1), C(2))
