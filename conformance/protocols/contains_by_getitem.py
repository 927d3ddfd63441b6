# Without __iter__, in uses indices from 0.
# level: language
# needs:
# exercises: _PySequence_IterSearch
# since:
class C:
    def __getitem__(self, i):
        print(i)
        return "ab"[i]
print("z" in C())
