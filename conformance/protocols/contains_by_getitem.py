# Without __iter__, in uses indices from 0.
# level: language
# needs: functions, classes
# exercises: _PySequence_IterSearch
# since: 3.9
class C:
    def __getitem__(self, i):
        print(i)
        return "ab"[i]
print("z" in C())
