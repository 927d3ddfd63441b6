# A negative * precision counts as zero.
# level: detail
# needs: floats
# exercises: unicode_format_arg_parse
# since: 3.9
print("[%.*s][%.*f]" % (-1, "abc", -3, 1.5))
