# Formatting bytes takes bytes, and words its errors in its own way.
# level: detail
# needs: functions, classes, exceptions, bytes, builtin Exception, builtin ascii, builtin bytearray, builtin memoryview, builtin str, builtin type
# exercises: _PyBytes_FormatEx
# since: 3.14
class Special:
    def __bytes__(self):
        return b"special"

print(b"%s %.2b %r %c%c" % (Special(), memoryview(b"abc"), "é", 255, b"x"), bytearray(b"%(k)5s") % {b"k": b"v"})
for spec, value in (b"%s", "a"), (b"%c", 256), (b"%c", b"ab"), (b"%c", "a"), (b"%f", "1"), (b"", 1), (b"%.3000000000d", 1), (b"%\xff", 1):
    try:
        print(spec % value)
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))
