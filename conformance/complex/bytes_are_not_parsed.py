# complex() does not parse bytes.
# level: language
# needs:
# exercises: actual_complex_new
# since:
try:
    complex(b"1")
except TypeError:
    print("TypeError")
