# A complex number takes no zero padding, = or %.
# level: language
# needs:
# exercises: format_complex_internal
# since:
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
