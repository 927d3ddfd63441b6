# A character of any width is decoded after any number of ASCII bytes.
# level: language
# needs: comprehensions, builtin range
# exercises: unicode_decode_utf8
# since: 3.9
for wide in "\xe9", "\u6f22", "\U0001f600":
    texts = ["a" * count + wide + "b" * 9 for count in range(20)]
    print([text.encode().decode() for text in texts] == texts)
