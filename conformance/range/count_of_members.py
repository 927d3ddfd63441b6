# count is 0 or 1 for an int, and may be more for other objects.
# level: language
# needs: functions, classes, builtin range
# exercises: range_count
# since: 3.9
class Anything:
    def __eq__(self, other):
        return True


r = range(3)
print(r.count(1), r.count(3), r.count(Anything()))
