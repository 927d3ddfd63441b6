# UTF-16 and UTF-32 do not encode surrogates.
# level: language
# needs:
# exercises: utf32_encode
# since:
try:
    "a\ud800".encode("utf-16")
except UnicodeEncodeError as e:
    print(e.start, e.end)
try:
    "a\udfff".encode("utf-32")
except UnicodeEncodeError as e:
    print(e.start, e.end)
