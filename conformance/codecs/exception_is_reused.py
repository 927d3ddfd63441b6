# One exception object serves every error of a call.
# level: detail
# needs: functions, bytes, import codecs
# exercises: make_encode_exception
# since: 3.9
import codecs

seen = []


def handler(e):
    seen.append(e)
    return "", e.end


codecs.register_error("keep", handler)
"\xe9a\xe9".encode("ascii", "keep")
b"\xff\xff".decode("ascii", "keep")
print(seen[0] is seen[1], seen[0].start, seen[2] is seen[3], seen[2].start)
