# Text cannot be one of two parts.
# level: language
# needs:
# exercises: complex_new_impl
# since:
try:
    complex("1", 2)
except TypeError:
    print("TypeError")
try:
    complex(1, "2")
except TypeError:
    print("TypeError")
