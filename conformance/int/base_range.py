# A base is 0 or lies from 2 to 36.
# level: language
# needs: exceptions, builtin ValueError, builtin int
# exercises: long_new_impl
# since: 3.9
print(int("1", 2), int("1", 36), int("1", 0))
try:
    int("0", 1)
except ValueError:
    print("ValueError")
try:
    int("0", 37)
except ValueError:
    print("ValueError")
try:
    int("0", -2)
except ValueError:
    print("ValueError")
