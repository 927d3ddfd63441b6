# complex() does not parse bytes.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin complex
# exercises: actual_complex_new
# since: 3.9
try:
    complex(b"1")
except TypeError:
    print("TypeError")
