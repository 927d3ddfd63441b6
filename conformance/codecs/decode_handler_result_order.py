# A decoding handler's replacement is checked before its position is read.
# level: detail
# needs: functions, lambda, classes, exceptions, bytes, import codecs, builtin TypeError
# exercises: unicode_decode_call_errorhandler_writer
# since: 3.9
import codecs
class Position:
    def __index__(self):
        print("position")
        return 1
for result in (b"", Position()), (None, None), ("?", Position()):
    codecs.register_error("given", lambda error: result)
    try:
        print(b"\xff".decode("utf-8", "given"))
    except TypeError as error:
        print(error)
