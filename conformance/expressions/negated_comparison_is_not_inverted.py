# not a < b does not become a >= b.
# level: language
# needs: functions, classes
# exercises: optimize_basic_block
# since: 3.9
class C:
    def __lt__(self, o):
        print("lt")
        return 0
    def __eq__(self, o):
        print("eq")
        return 1
print(not C() < 1, not C() == 1)
