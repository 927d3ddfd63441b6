# A handler's bad result is described.
# level: detail
# needs: lambda, exceptions, bytes, import codecs, builtin IndexError, builtin TypeError
# exercises: unicode_decode_call_errorhandler_writer
# since: 3.9
import codecs

for result in None, (1, 1), ("", 9), ("", -9):
    codecs.register_error("bad", lambda e: result)
    try:
        b"\xff".decode("ascii", "bad")
    except TypeError as e:
        print(e)
    except IndexError as e:
        print(e)
    try:
        "\xff".encode("ascii", "bad")
    except TypeError as e:
        print(e)
    except IndexError as e:
        print(e)
