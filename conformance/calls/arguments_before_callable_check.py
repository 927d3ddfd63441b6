# Arguments are evaluated before the callee is found not to be callable.
# level: language
# needs:
# exercises: CALL
# since:
x = 1
try:
    x(print("evaluated"))
except TypeError:
    print("TypeError")
