# Flags, width and precision follow the key.
# level: language
# needs: floats
# exercises: unicode_format_arg_parse
# since: 3.9
print("%(x)+08.2f|%(x)-5d|" % {"x": 3.14159})
