# A key cannot be used with a tuple or a number.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_format_arg_parse
# since: 3.9
try:
    "%(a)s" % (1,)
except TypeError:
    print("TypeError")
try:
    "%(a)s" % 1
except TypeError:
    print("TypeError")
