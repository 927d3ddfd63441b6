# The test runs first and only one arm follows.
# level: language
# needs: functions
# exercises: codegen_ifexp
# since: 3.9
def f(v):
    print(v)
    return v
f("a") if f(0) else f("b")
f("c") if f(1) else f("d")
