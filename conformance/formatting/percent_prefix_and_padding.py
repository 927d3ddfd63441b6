# Zeros go after the prefix, and spaces before it.
# level: language
# needs:
# exercises: unicode_format_arg_output
# since: 3.9
print("[%#06x][%#6x][%-#6x][%+#08.3x]" % (10, 10, -10, 10))
