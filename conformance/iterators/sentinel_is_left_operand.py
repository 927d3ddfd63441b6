# The sentinel is the left operand of ==, and identity needs no comparison.
# level: detail
# needs:
# exercises: calliter_iternext
# since:
class E:
    def __init__(self, n):
        self.n = n
    def __eq__(self, o):
        print(self.n)
        return False
stop = E("sentinel")
print(len(list(iter([stop, E("value")].pop, stop))))
