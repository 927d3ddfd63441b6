# An error ends before the byte that does not continue the sequence.
# level: language
# needs: exceptions, bytes, builtin UnicodeDecodeError
# exercises: unicode_decode_utf8_impl
# since: 3.9
for data in b"\xe2(\xa1", b"\xe2\x82(", b"\xf0\x90\x80(", b"\x80\x80":
    try:
        data.decode()
    except UnicodeDecodeError as e:
        print(e.start, e.end)
