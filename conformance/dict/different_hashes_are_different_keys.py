# Equal objects with different hashes are different keys.
# level: language
# needs: functions, classes, builtin len
# exercises: compare_generic
# since: 3.9
class K:
    def __init__(self, n):
        self.n = n

    def __hash__(self):
        return self.n

    def __eq__(self, other):
        return True


print(len({K(0): 0, K(1024): 0, K(0): 0}))
