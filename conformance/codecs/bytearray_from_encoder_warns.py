# An encoder's bytearray becomes bytes, with a warning.
# level: detail
# needs:
# exercises: PyUnicode_AsEncodedString
# since:
import codecs
import warnings

codecs.register(lambda name: codecs.CodecInfo(lambda s: (bytearray(b"x"), 1), None))
warnings.simplefilter("ignore")
print("a".encode("mine"))
warnings.simplefilter("error")
try:
    "a".encode("mine")
except RuntimeWarning as e:
    print(e)
