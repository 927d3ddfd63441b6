# print checks sep and end before it writes.
# level: detail
# needs: keyword-arguments, exceptions, builtin AttributeError, builtin TypeError
# exercises: builtin_print_impl
# since: 3.13
try:
    print(1, sep=1)
except TypeError as e:
    print(e)
try:
    print(1, end=1)
except TypeError as e:
    print(e)
try:
    print(1, fil=None)
except TypeError as e:
    print(e)
try:
    print(1, file=1)
except AttributeError as e:
    print(e)
