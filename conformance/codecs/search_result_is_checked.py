# A search function must return four items.
# level: detail
# needs:
# exercises: _PyCodec_Lookup
# since:
import codecs

codecs.register(lambda name: (1, 2))
try:
    codecs.lookup("mine")
except TypeError as e:
    print(e)
