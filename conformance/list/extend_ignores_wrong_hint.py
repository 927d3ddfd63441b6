# A wrong length does not change what is read.
# level: language
# needs: functions, classes, builtin iter, builtin list
# exercises: list_extend_iter_lock_held
# since: 3.9
class A:
    def __init__(self, n):
        self.n = n

    def __len__(self):
        return self.n

    def __iter__(self):
        return iter("abc")


print(list(A(1)), list(A(50)))
