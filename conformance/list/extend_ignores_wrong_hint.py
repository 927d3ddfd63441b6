# A wrong length does not change what is read.
# level: language
# needs:
# exercises: list_extend_iter_lock_held
# since:
class A:
    def __init__(self, n):
        self.n = n

    def __len__(self):
        return self.n

    def __iter__(self):
        return iter("abc")


print(list(A(1)), list(A(50)))
