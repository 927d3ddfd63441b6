# Text cannot be one of two parts.
# level: language
# needs: exceptions, builtin TypeError, builtin complex
# exercises: complex_new_impl
# since: 3.9
try:
    complex("1", 2)
except TypeError:
    print("TypeError")
try:
    complex(1, "2")
except TypeError:
    print("TypeError")
