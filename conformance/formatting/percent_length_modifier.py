# One of h, l and L is ignored.
# level: language
# needs: exceptions, floats, builtin ValueError
# exercises: unicode_format_arg_parse
# since: 3.9
print("%ld %hx %Lf" % (1, 255, 1.5))
try:
    "%lld" % 1
except ValueError:
    print("ValueError")
