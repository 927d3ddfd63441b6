# Only the tests up to the first true one are evaluated.
# level: language
# needs: functions
# exercises: codegen_if
# since: 3.9
def test(value):
    print("test", value)
    return value
if test(0):
    print("a")
elif test(""):
    print("b")
elif test([0]):
    print("c")
elif test(1):
    print("d")
else:
    print("e")
