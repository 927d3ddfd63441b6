# @ binds like * and tighter than +.
# level: language
# needs:
# exercises: term
# since:
class M:
    def __rmatmul__(self, o):
        print("matmul", o)
        return 1
print(10 + 2 * 3 @ M())
