# A * takes the precision from the arguments, after the width.
# level: language
# needs: floats
# exercises: unicode_format_arg_parse
# since: 3.9
print("[%.*f][%*.*s]" % (1, 2.55, 4, 2, "abc"))
