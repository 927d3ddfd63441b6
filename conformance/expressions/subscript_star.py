# A starred subscript always makes a tuple.
# level: language
# needs:
# exercises: slices
# since:
class C:
    def __getitem__(self, k):
        return k
print(C()[*[1]], C()[0, *"ab"], C()[*()])
