# Conditions after the true one are not evaluated.
# level: language
# needs: functions
# exercises: codegen_if
# since: 3.9
def t(v):
    print("test", v)
    return v
if t(0):
    print("a")
elif t(1):
    print("b")
elif t(2):
    print("c")
