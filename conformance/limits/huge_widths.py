# Padding to a huge width fails at once.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, floats, complex, big-ints, bytes, import _thread, builtin Exception, builtin format, builtin range, builtin str, builtin type
# exercises: calc_padding, unicode_format_arg_output
# since: 3.9
from _limits import show

for width in 1 << 50, 1 << 70:
    for value in 1, 1.5, 1j, "a":
        show(format, value, str(width))
    show("%*d".__mod__, (width, 1))
    show("a".center, width)
    show(b"a".zfill, width)
