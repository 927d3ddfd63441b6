# Looping over an int is a TypeError.
# level: language
# needs:
# exercises: GET_ITER
# since:
try:
    for x in 3:
        pass
except TypeError:
    print("TypeError")
