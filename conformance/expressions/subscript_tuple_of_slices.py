# Slices can stand in a tuple key.
# level: language
# needs: functions, classes, slices, builtin slice
# exercises: slices
# since: 3.9
class C:
    def __getitem__(self, k):
        return k
print(C()[1:2, ::3, 4] == (slice(1, 2), slice(None, None, 3), 4))
