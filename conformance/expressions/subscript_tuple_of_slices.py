# Slices can stand in a tuple key.
# level: language
# needs:
# exercises: slices
# since:
class C:
    def __getitem__(self, k):
        return k
print(C()[1:2, ::3, 4] == (slice(1, 2), slice(None, None, 3), 4))
