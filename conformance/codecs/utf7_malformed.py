# UTF-7 refuses high bytes and left-over bits.
# level: language
# needs: exceptions, bytes, builtin UnicodeDecodeError
# exercises: PyUnicode_DecodeUTF7Stateful
# since: 3.9
for data in b"\x80", b"+IK-", b"+IKx-", b"+IK", b"+!":
    try:
        data.decode("utf-7")
    except UnicodeDecodeError:
        print("UnicodeDecodeError")
