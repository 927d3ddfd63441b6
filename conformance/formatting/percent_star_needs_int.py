# A * needs an int.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: unicode_format_arg_parse
# since: 3.9
try:
    "%*d" % ("4", 1)
except TypeError:
    print("TypeError")
try:
    "%.*f" % (1.0, 1)
except TypeError:
    print("TypeError")
