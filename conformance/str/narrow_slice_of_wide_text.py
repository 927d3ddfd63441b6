# An ASCII part of wide text equals and hashes as ASCII.
# level: language
# needs:
# exercises: PyUnicode_Substring
# since:
part = "\U0001f600ab\u20ac"[1:3]
print(part == "ab", part.isascii(), {"ab": 1}[part], "a\u20acb"[::2].isascii())
