# A key cannot be used with a tuple or a number.
# level: language
# needs:
# exercises: unicode_format_arg_parse
# since:
try:
    "%(a)s" % (1,)
except TypeError:
    print("TypeError")
try:
    "%(a)s" % 1
except TypeError:
    print("TypeError")
