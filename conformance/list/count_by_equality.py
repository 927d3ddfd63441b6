# count counts equal items of any type.
# level: language
# needs: functions, classes, floats
# exercises: list_count_impl
# since: 3.9
class Anything:
    def __eq__(self, other):
        return True


print([1, 1.0, True, "1", [1]].count(1), [1, 2].count(Anything()))
