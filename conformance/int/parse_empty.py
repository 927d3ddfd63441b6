# Text or bytes without digits are no integer.
# level: language
# needs: exceptions, bytes, builtin ValueError, builtin int
# exercises: long_from_string_base
# since: 3.9
try:
    int("")
except ValueError:
    print("ValueError")
try:
    int("  ", 0)
except ValueError:
    print("ValueError")
try:
    int(b"")
except ValueError:
    print("ValueError")
