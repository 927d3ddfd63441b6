# Keys with one hash are compared in order of insertion, the stored key on the left.
# level: detail
# needs: functions, default-arguments, keyword-arguments, del, classes, f-strings
# exercises: compare_generic
# since: 3.9
class K:
    def __init__(self, n, h=1): self.n, self.h = n, h
    def __hash__(self): return self.h
    def __eq__(self, other):
        print(f"{self.n}=={other.n}", end=" ")
        return self.n == other.n
d = {}
for n in "abcd":
    d[K(n)] = n
    print()
del d[K("b")]; print()
d[K("e")] = 0; print()
print(K("z") in d, K("z", 9) in d)
