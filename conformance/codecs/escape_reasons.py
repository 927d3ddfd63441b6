# Escape errors name the escape and its span.
# level: detail
# needs: exceptions, bytes, builtin UnicodeDecodeError
# exercises: _PyUnicode_DecodeUnicodeEscapeInternal2
# since: 3.9
for data in b"a\\", b"\\x4g", b"\\u1", b"\\U1", b"\\Uffffffff", b"\\N{}", b"\\N{a", b"\\N{zz}":
    try:
        data.decode("unicode_escape")
    except UnicodeDecodeError as e:
        print(e)
try:
    b"\\U00110000".decode("raw_unicode_escape")
except UnicodeDecodeError as e:
    print(e)
