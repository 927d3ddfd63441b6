# Even empty text gets a byte order mark.
# level: language
# needs: builtin len
# exercises: _PyUnicode_EncodeUTF16
# since: 3.9
print(len("".encode("utf-16")), len("".encode("utf-32")), len("".encode("utf-16-le")))
