# A text codec must return a pair that starts with the right type.
# level: detail
# needs: functions, lambda, variadic-parameters, exceptions, bytes, import codecs, builtin TypeError
# exercises: PyUnicode_AsEncodedString
# since: 3.9
import codecs


def convert(*args):
    return result


codecs.register(lambda name: codecs.CodecInfo(convert, convert))
for result in None, (1, 1):
    try:
        "a".encode("mine")
    except TypeError as e:
        print(e)
    try:
        b"a".decode("mine")
    except TypeError as e:
        print(e)
