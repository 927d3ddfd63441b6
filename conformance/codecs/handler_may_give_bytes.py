# An encoding handler's bytes are copied as they are.
# level: language
# needs: lambda, bytes, import codecs
# exercises: unicode_encode_ucs1
# since: 3.9
import codecs

codecs.register_error("raw", lambda e: (b"\xfe\xff", e.end))
for name in "ascii", "utf-8", "utf-16-le", "cp1252":
    print("\ud800".encode(name, "raw"))
