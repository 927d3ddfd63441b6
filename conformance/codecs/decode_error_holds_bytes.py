# A decoding error holds all the input, as bytes.
# level: language
# needs: exceptions, bytes, builtin UnicodeDecodeError, builtin bytearray
# exercises: make_decode_exception
# since: 3.9
try:
    bytearray(b"a\xff\xfe").decode("ascii")
except UnicodeDecodeError as e:
    print(e.encoding, e.object, e.start, e.end)
