# xmlcharrefreplace and namereplace are only for encoding.
# level: language
# needs:
# exercises: wrong_exception_type
# since:
try:
    b"\xff".decode("ascii", "xmlcharrefreplace")
except TypeError:
    print("TypeError")
try:
    b"\xff".decode("ascii", "namereplace")
except TypeError:
    print("TypeError")
