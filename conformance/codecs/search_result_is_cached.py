# A search function is asked once, with the name in lower case.
# level: language
# needs: functions, import codecs
# exercises: _PyCodec_Lookup
# since: 3.9
import codecs


def search(name):
    print(name)
    return codecs.lookup("ascii")


codecs.register(search)
print("a".encode("MINE"), "b".encode("mine"))
