# A decoder goes on in the bytes that the handler put in the exception.
# level: detail
# needs: functions, bytes, import codecs
# exercises: unicode_decode_call_errorhandler_writer
# since: 3.9
import codecs


def handler(e):
    e.object = b"other"
    return "-", 1


codecs.register_error("swap", handler)
print(b"a\xff".decode("utf-8", "swap"), b"a\xff".decode("ascii", "swap"))
