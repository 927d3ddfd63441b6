# UTF-7 carries lone surrogates.
# level: language
# needs:
# exercises: PyUnicode_DecodeUTF7Stateful
# since:
data = "\ud800a\udc00".encode("utf-7")
print(data, ascii(data.decode("utf-7")))
