# Surrogates have no UTF-8 form, even in pairs.
# level: language
# needs: exceptions, bytes, builtin UnicodeDecodeError, builtin UnicodeEncodeError
# exercises: utf8_encoder
# since: 3.9
try:
    "\udfff".encode()
except UnicodeEncodeError:
    print("UnicodeEncodeError")
try:
    "\ud83d\ude00".encode()
except UnicodeEncodeError:
    print("UnicodeEncodeError")
try:
    b"\xed\xa0\x80".decode()
except UnicodeDecodeError:
    print("UnicodeDecodeError")
