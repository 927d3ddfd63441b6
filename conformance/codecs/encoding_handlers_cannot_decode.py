# xmlcharrefreplace and namereplace are only for encoding.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: wrong_exception_type
# since: 3.9
try:
    b"\xff".decode("ascii", "xmlcharrefreplace")
except TypeError:
    print("TypeError")
try:
    b"\xff".decode("ascii", "namereplace")
except TypeError:
    print("TypeError")
