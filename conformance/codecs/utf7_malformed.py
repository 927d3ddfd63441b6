# UTF-7 refuses high bytes and left-over bits.
# level: language
# needs:
# exercises: PyUnicode_DecodeUTF7Stateful
# since:
for data in b"\x80", b"+IK-", b"+IKx-", b"+IK", b"+!":
    try:
        data.decode("utf-7")
    except UnicodeDecodeError:
        print("UnicodeDecodeError")
