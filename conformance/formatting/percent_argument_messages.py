# % says what is wrong with its arguments.
# level: detail
# needs: exceptions, builtin TypeError
# exercises: PyUnicode_Format
# since: 3.9
try:
    "%s%s" % 1
except TypeError as e:
    print(e)
try:
    "" % 1
except TypeError as e:
    print(e)
try:
    "%(a)s" % 1
except TypeError as e:
    print(e)
try:
    "%*s" % ("a", 1)
except TypeError as e:
    print(e)
try:
    "%(a)s%s" % {"a": 1}
except TypeError as e:
    print(e)
try:
    "%(a)*s" % {"a": 1}
except TypeError as e:
    print(e)
