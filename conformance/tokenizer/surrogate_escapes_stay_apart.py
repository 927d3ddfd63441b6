# Two surrogate escapes are two characters.
# level: language
# needs: builtin len
# exercises: decode_unicode_with_escapes
# since: 3.9
print(len("\ud83d\ude00"), "\ud83d\ude00" == "\U0001f600")
