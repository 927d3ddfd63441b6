# Looping over an int is a TypeError.
# level: language
# needs: exceptions, builtin TypeError
# exercises: GET_ITER
# since: 3.9
try:
    for x in 3:
        pass
except TypeError:
    print("TypeError")
