# Arguments are evaluated before the callee is found not to be callable.
# level: language
# needs: exceptions, builtin TypeError
# exercises: CALL
# since: 3.9
x = 1
try:
    x(print("evaluated"))
except TypeError:
    print("TypeError")
