# A UTF-8 error covers the longest start of a valid sequence.
# level: detail
# needs: keyword-arguments, exceptions, bytes, builtin UnicodeDecodeError, builtin ascii
# exercises: unicode_decode_utf8
# since: 3.9
for data in [b"\x80", b"\xc0\x80", b"\xe2\x82", b"\xe2\x82a", b"\xed\xa0\x80", b"\xf0\x90\x80a", b"\xf4\x90"]:
    try:
        data.decode()
    except UnicodeDecodeError as error:
        print(error.start, error.end, error.reason, ascii(data.decode(errors="replace")))
