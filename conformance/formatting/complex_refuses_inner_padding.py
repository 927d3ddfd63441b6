# A complex number takes no zero padding, = or %.
# level: language
# needs: exceptions, complex, builtin ValueError, builtin format
# exercises: format_complex_internal
# since: 3.9
try:
    format(1j, "08")
except ValueError:
    print("ValueError")
try:
    format(1j, "=8")
except ValueError:
    print("ValueError")
try:
    format(1j, "%")
except ValueError:
    print("ValueError")
