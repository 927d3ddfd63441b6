# A search function must return four items.
# level: detail
# needs: lambda, exceptions, import codecs, builtin TypeError
# exercises: _PyCodec_Lookup
# since: 3.9
import codecs

codecs.register(lambda name: (1, 2))
try:
    codecs.lookup("mine")
except TypeError as e:
    print(e)
