# A starred subscript always makes a tuple.
# level: language
# needs: functions, display-unpacking, classes
# exercises: slices
# since: 3.11
class C:
    def __getitem__(self, k):
        return k
print(C()[*[1]], C()[0, *"ab"], C()[*()])
