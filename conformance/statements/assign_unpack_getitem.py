# An object with only __getitem__ is unpacked until IndexError.
# level: language
# needs: functions, classes
# exercises: _PyEval_UnpackIterableStackRef
# since: 3.9
class S:
    def __getitem__(self, i):
        print("get", i)
        return [7, 8][i]
a, b = S()
print(a, b)
