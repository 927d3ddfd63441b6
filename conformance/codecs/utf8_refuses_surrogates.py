# Surrogates have no UTF-8 form, even in pairs.
# level: language
# needs:
# exercises: utf8_encoder
# since:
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
