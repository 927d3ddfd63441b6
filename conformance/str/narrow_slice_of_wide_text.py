# An ASCII part of wide text equals and hashes as ASCII.
# level: language
# needs: slices
# exercises: PyUnicode_Substring
# since: 3.9
part = "\U0001f600ab\u20ac"[1:3]
print(part == "ab", part.isascii(), {"ab": 1}[part], "a\u20acb"[::2].isascii())
