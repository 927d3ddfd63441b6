# print checks sep and end before it writes.
# level: detail
# needs:
# exercises: builtin_print_impl
# since:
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
