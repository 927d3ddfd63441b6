# A handler is shown the same exception each time, and can replace the input and the position.
# level: detail
# needs: functions, lambda, exceptions, bytes, import codecs, builtin IndexError, builtin TypeError, builtin UnicodeError, builtin len
# exercises: PyCodec_LookupError
# since: 3.9
import codecs

seen = []


def handler(error):
    seen.append(error)
    print(error.start, error.args[2], error is seen[0])
    error.object = b"x\xffyz"
    return "-", 0 if len(seen) == 1 else -1


codecs.register_error("case", handler)
print(b"\xff".decode("ascii", "case"))
for result in [None, ("a",), (1, 0), ("a", 9), ("\xe9", 1)]:
    codecs.register_error("case", lambda error: result)
    try:
        "\xff".encode("ascii", "case")
    except (TypeError, IndexError, UnicodeError) as refusal:
        print(refusal)
