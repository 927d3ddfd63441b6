# An unregistered search function's codecs are forgotten.
# level: language
# needs: functions, exceptions, import codecs, builtin LookupError
# exercises: PyCodec_Unregister
# since: 3.10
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
