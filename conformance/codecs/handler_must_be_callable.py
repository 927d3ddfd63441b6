# Handlers and search functions must be callable.
# level: language
# needs:
# exercises: PyCodec_RegisterError
# since:
import codecs

try:
    codecs.register_error("x", 1)
except TypeError:
    print("TypeError")
try:
    codecs.register(1)
except TypeError:
    print("TypeError")
