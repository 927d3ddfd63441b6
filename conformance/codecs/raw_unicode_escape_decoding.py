# raw_unicode_escape reads only u escapes after an odd number of backslashes.
# level: language
# needs:
# exercises: _PyUnicode_DecodeRawUnicodeEscapeStateful
# since:
print(b"\\n \\u0041 \\\\u0041 \\U00000042 \\".decode("raw_unicode_escape"))
try:
    b"\\u004".decode("raw_unicode_escape")
except UnicodeDecodeError:
    print("UnicodeDecodeError")
