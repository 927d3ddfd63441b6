# A built-in __new__ explains what is wrong with its class.
# level: detail
# needs: exceptions, builtin TypeError, builtin bool, builtin dict, builtin int, builtin iter, builtin object, builtin str, builtin type
# exercises: tp_new_wrapper
# since: 3.13
try:
    int.__new__()
except TypeError as e:
    print(e)
try:
    int.__new__(1)
except TypeError as e:
    print(e)
try:
    int.__new__(str)
except TypeError as e:
    print(e)
try:
    int.__new__(bool)
except TypeError as e:
    print(e)
try:
    object.__new__(dict)
except TypeError as e:
    print(e)
try:
    object.__new__(type(iter([])))
except TypeError as e:
    print(e)
