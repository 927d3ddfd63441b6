# %b, %n and %S are not conversions of text.
# level: language
# needs:
# exercises: unicode_format_arg_format
# since:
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
