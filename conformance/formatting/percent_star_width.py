# A * takes the width from the arguments, and a negative one pads on the right.
# level: language
# needs:
# exercises: unicode_format_arg_parse
# since:
print("[%*d][%*d]" % (4, 1, -4, 1))
