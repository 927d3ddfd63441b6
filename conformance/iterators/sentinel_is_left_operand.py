# The sentinel is the left operand of ==, and identity needs no comparison.
# level: detail
# needs: functions, classes, builtin iter, builtin len, builtin list
# exercises: calliter_iternext
# since: 3.9
class E:
    def __init__(self, n):
        self.n = n
    def __eq__(self, o):
        print(self.n)
        return False
stop = E("sentinel")
print(len(list(iter([stop, E("value")].pop, stop))))
