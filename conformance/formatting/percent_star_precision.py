# A * takes the precision from the arguments, after the width.
# level: language
# needs:
# exercises: unicode_format_arg_parse
# since:
print("[%.*f][%*.*s]" % (1, 2.55, 4, 2, "abc"))
