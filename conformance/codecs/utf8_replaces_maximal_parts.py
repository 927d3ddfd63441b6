# Each longest valid start of a sequence becomes one U+FFFD.
# level: language
# needs: bytes, builtin ascii
# exercises: unicode_decode_utf8_impl
# since: 3.9
print(ascii(b"a\xf1\x80\x80\xe1\x80\xc2b\x80c\xed\xa0\x80".decode("utf-8", "replace")))
