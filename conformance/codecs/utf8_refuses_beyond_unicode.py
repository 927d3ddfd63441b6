# Nothing above U+10FFFF is decoded.
# level: language
# needs: exceptions, bytes, builtin UnicodeDecodeError
# exercises: utf8_decode
# since: 3.9
try:
    b"\xf4\x90\x80\x80".decode()
except UnicodeDecodeError:
    print("UnicodeDecodeError")
try:
    b"\xf5\x80\x80\x80".decode()
except UnicodeDecodeError:
    print("UnicodeDecodeError")
