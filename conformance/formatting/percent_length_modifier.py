# One of h, l and L is ignored.
# level: language
# needs:
# exercises: unicode_format_arg_parse
# since:
print("%ld %hx %Lf" % (1, 255, 1.5))
try:
    "%lld" % 1
except ValueError:
    print("ValueError")
