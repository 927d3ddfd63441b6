# An encoding error covers the whole run of bad characters.
# level: language
# needs: exceptions, builtin UnicodeEncodeError
# exercises: unicode_encode_ucs1
# since: 3.9
try:
    "a\xe9\u20acb\xe9".encode("ascii")
except UnicodeEncodeError as e:
    print(e.encoding, e.object, e.start, e.end)
