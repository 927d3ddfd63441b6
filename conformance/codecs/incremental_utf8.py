# An incremental decoder waits for the rest of a sequence.
# level: language
# needs: exceptions, bytes, import codecs, builtin UnicodeDecodeError
# exercises: PyUnicode_DecodeUTF8Stateful
# since: 3.9
import codecs

d = codecs.getincrementaldecoder("utf-8")()
print([d.decode(b"a\xe2"), d.decode(b"\x82"), d.decode(b"\xac\xe2")])
try:
    d.decode(b"", True)
except UnicodeDecodeError:
    print("UnicodeDecodeError")
