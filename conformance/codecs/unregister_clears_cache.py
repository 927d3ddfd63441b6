# An unregistered search function's codecs are forgotten.
# level: language
# needs:
# exercises: PyCodec_Unregister
# since:
import codecs


def search(name):
    return codecs.lookup("ascii")


codecs.register(search)
codecs.lookup("mine")
codecs.unregister(search)
codecs.unregister(search)
try:
    codecs.lookup("mine")
except LookupError:
    print("LookupError")
