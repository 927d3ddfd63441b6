# A handler's name is not checked without an error, nor an encoding's without input.
# level: detail
# needs: exceptions, bytes, builtin LookupError
# exercises: unicode_check_encoding_errors
# since: 3.9
print("a".encode("ascii", "no-such"), [b"".decode("no-such")])
try:
    "".encode("no-such")
except LookupError as e:
    print(e)
