# @ binds like * and tighter than +.
# level: language
# needs: functions, classes, matmul
# exercises: term
# since: 3.9
class M:
    def __rmatmul__(self, o):
        print("matmul", o)
        return 1
print(10 + 2 * 3 @ M())
