# A search function is asked once, with the name in lower case.
# level: language
# needs:
# exercises: _PyCodec_Lookup
# since:
import codecs


def search(name):
    print(name)
    return codecs.lookup("ascii")


codecs.register(search)
print("a".encode("MINE"), "b".encode("mine"))
