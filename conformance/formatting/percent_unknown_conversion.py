# %b, %n and %S are not conversions of text.
# level: language
# needs: exceptions, builtin ValueError
# exercises: unicode_format_arg_format
# since: 3.9
try:
    "%b" % 1
except ValueError:
    print("ValueError")
try:
    "%n" % 1
except ValueError:
    print("ValueError")
try:
    "%S" % 1
except ValueError:
    print("ValueError")
