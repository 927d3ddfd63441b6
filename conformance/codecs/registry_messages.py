# The registry names what it cannot find or use.
# level: detail
# needs: exceptions, bytes, import codecs, builtin LookupError, builtin TypeError, builtin ValueError
# exercises: PyCodec_LookupError
# since: 3.9
import codecs

try:
    codecs.lookup_error("none")
except LookupError as e:
    print(e)
try:
    codecs.register_error("x", None)
except TypeError as e:
    print(e)
try:
    "a".encode("rot13")
except LookupError as e:
    print(e)
try:
    b"a".decode("hex")
except LookupError as e:
    print(e)
try:
    codecs.lookup("a\0")
except ValueError as e:
    print(e)
