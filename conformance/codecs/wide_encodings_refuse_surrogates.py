# UTF-16 and UTF-32 do not encode surrogates.
# level: language
# needs: exceptions, builtin UnicodeEncodeError
# exercises: utf32_encode
# since: 3.9
try:
    "a\ud800".encode("utf-16")
except UnicodeEncodeError as e:
    print(e.start, e.end)
try:
    "a\udfff".encode("utf-32")
except UnicodeEncodeError as e:
    print(e.start, e.end)
