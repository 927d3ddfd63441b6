# An integer's precision is limited to a C int.
# level: detail
# needs: exceptions, big-ints, builtin OverflowError
# exercises: _PyUnicode_FormatLong
# since: 3.9
try:
    "%.2147483647d" % 1
except OverflowError as e:
    print(e)
try:
    "%.*d" % (2**31, 1)
except OverflowError as e:
    print(e)
try:
    "%*d" % (2**63, 1)
except OverflowError as e:
    print(e)
