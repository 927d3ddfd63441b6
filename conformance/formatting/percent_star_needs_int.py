# A * needs an int.
# level: language
# needs:
# exercises: unicode_format_arg_parse
# since:
try:
    "%*d" % ("4", 1)
except TypeError:
    print("TypeError")
try:
    "%.*f" % (1.0, 1)
except TypeError:
    print("TypeError")
