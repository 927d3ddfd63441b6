# A negative * precision counts as zero.
# level: detail
# needs:
# exercises: unicode_format_arg_parse
# since:
print("[%.*s][%.*f]" % (-1, "abc", -3, 1.5))
