# A short set display evaluates all its elements before hashing any.
# level: detail
# needs: functions, display-unpacking, classes, sets
# exercises: BUILD_SET
# since: 3.9
class K:
    def __init__(self, n):
        self.n = n
        print("made", n)
    def __hash__(self):
        print("hash", self.n)
        return self.n
{K(1), K(2)}
{K(3), *(), K(4)}
