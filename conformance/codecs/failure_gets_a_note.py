# A codec's exception gets a note that names the codec.
# level: detail
# needs: functions, lambda, variadic-parameters, exceptions, bytes, import codecs, builtin KeyError
# exercises: _PyCodec_EncodeInternal
# since: 3.12
import codecs


def fail(*args):
    raise KeyError("k")


codecs.register(lambda name: codecs.CodecInfo(fail, fail))
try:
    "a".encode("mine")
except KeyError as e:
    print(e.__notes__)
try:
    b"a".decode("mine")
except KeyError as e:
    print(e.__notes__)
