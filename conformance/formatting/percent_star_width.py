# A * takes the width from the arguments, and a negative one pads on the right.
# level: language
# needs:
# exercises: unicode_format_arg_parse
# since: 3.9
for width in 4, -4, 0:
    print("[%*d]" % (width, 1))
