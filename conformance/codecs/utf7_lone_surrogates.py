# UTF-7 carries lone surrogates.
# level: language
# needs: builtin ascii
# exercises: PyUnicode_DecodeUTF7Stateful
# since: 3.9
data = "\ud800a\udc00".encode("utf-7")
print(data, ascii(data.decode("utf-7")))
