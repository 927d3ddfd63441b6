# A replacement that cannot be encoded raises the first error.
# level: language
# needs: lambda, exceptions, import codecs, builtin UnicodeEncodeError
# exercises: unicode_encode_ucs1
# since: 3.9
import codecs

codecs.register_error("worse", lambda e: ("\udfff", e.end))
for name in "ascii", "utf-8", "utf-16", "cp1252":
    try:
        "a\ud800".encode(name, "worse")
    except UnicodeEncodeError as e:
        print(e.start)
