# UTF-7 closes a shift sequence only where it must, and refuses stray bits.
# level: detail
# needs: exceptions, bytes, builtin UnicodeDecodeError
# exercises: PyUnicode_DecodeUTF7Stateful
# since: 3.9
for text in ["+", "a\xe9.", "\xe9-", "\xe9a", "\xe9+", "\U0001f600", "~\\"]:
    print(text.encode("utf-7"), text.encode("utf-7").decode("utf-7") == text)
for data in [b"+!", b"+A-", b"+AGF-", b"+AG", b"\x80"]:
    try:
        data.decode("utf-7")
    except UnicodeDecodeError as error:
        print(error)
