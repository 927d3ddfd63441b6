# raw_unicode_escape reads only u escapes after an odd number of backslashes.
# level: language
# needs: exceptions, bytes, builtin UnicodeDecodeError
# exercises: _PyUnicode_DecodeRawUnicodeEscapeStateful
# since: 3.9
print(b"\\n \\u0041 \\\\u0041 \\U00000042 \\".decode("raw_unicode_escape"))
try:
    b"\\u004".decode("raw_unicode_escape")
except UnicodeDecodeError:
    print("UnicodeDecodeError")
