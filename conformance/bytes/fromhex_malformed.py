# fromhex needs whole pairs of ASCII digits.
# level: language
# needs: exceptions, builtin ValueError, builtin bytes
# exercises: _PyBytes_FromHex
# since: 3.9
for text in "a", "0g", "0x00", "\u0661\u0661":
    try:
        bytes.fromhex(text)
    except ValueError:
        print("ValueError")
