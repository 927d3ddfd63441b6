# fromhex gives the position of the first bad digit.
# level: detail
# needs: exceptions, builtin TypeError, builtin ValueError, builtin bytes
# exercises: _PyBytes_FromHex
# since: 3.14
for text in "00 g0", "000g", "000", "00\xe9", 1:
    try:
        bytes.fromhex(text)
    except ValueError as e:
        print(e)
    except TypeError as e:
        print(e)
