# An encoder's bytearray becomes bytes, with a warning.
# level: detail
# needs: lambda, exceptions, bytes, import codecs, import warnings, builtin RuntimeWarning, builtin bytearray
# exercises: PyUnicode_AsEncodedString
# since: 3.9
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
