# After a bad unit, decoding resumes at the next.
# level: detail
# needs: bytes
# exercises: PyUnicode_DecodeUTF32Stateful
# since: 3.9
data = b"\0\x11\0\0\0\0\0a\0"
print(data.decode("utf-32-be", "backslashreplace"), data.decode("utf-32-be", "ignore"))
