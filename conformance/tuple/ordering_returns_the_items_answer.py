# The first unequal pair decides, and its answer is not made a bool.
# level: detail
# needs: functions, classes
# exercises: tuple_richcompare
# since: 3.9
class K:
    def __lt__(self, other): return "less"
    def __ge__(self, other): return []
print((1, K()) < (1, K()), [1, K()] >= [1, K()], (K(),) != (K(),))
