# Even empty text gets a byte order mark.
# level: language
# needs:
# exercises: _PyUnicode_EncodeUTF16
# since:
print(len("".encode("utf-16")), len("".encode("utf-32")), len("".encode("utf-16-le")))
