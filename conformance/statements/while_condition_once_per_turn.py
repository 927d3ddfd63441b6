# The condition runs once before each turn and once at the end.
# level: language
# needs: functions
# exercises: codegen_while
# since: 3.9
n = 0
def test():
    print("test", n)
    return n < 2
while test():
    n += 1
