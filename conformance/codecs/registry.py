# A search function is asked once for each normalised name, and a codec's failure gets a note.
# level: detail
# needs: functions, lambda, exceptions, bytes, import codecs, builtin KeyError, builtin LookupError, builtin TypeError, builtin type
# exercises: _PyCodec_Lookup
# since: 3.12
import codecs


def fail(text):
    raise KeyError


def search(name):
    print("search", name)
    return (fail, lambda view: (type(view), 0), None, None) if name == "my_codec" else None


codecs.register(search)
try:
    "a".encode("My  Codec!")
except KeyError as error:
    print(error.__notes__)
for call in [lambda: b"a".decode("my-codec"), lambda: "a".encode("hex"), lambda: "a".encode("no such")]:
    try:
        call()
    except (TypeError, LookupError) as refusal:
        print(refusal)
