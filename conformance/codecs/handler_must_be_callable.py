# Handlers and search functions must be callable.
# level: language
# needs: exceptions, import codecs, builtin TypeError
# exercises: PyCodec_RegisterError
# since: 3.9
import codecs

try:
    codecs.register_error("x", 1)
except TypeError:
    print("TypeError")
try:
    codecs.register(1)
except TypeError:
    print("TypeError")
