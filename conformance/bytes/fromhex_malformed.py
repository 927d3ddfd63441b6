# fromhex needs whole pairs of ASCII digits.
# level: language
# needs:
# exercises: _PyBytes_FromHex
# since:
for text in "a", "0g", "0x00", "\u0661\u0661":
    try:
        bytes.fromhex(text)
    except ValueError:
        print("ValueError")
