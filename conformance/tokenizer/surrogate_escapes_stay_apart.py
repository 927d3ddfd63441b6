# Two surrogate escapes are two characters.
# level: language
# needs:
# exercises: decode_unicode_with_escapes
# since:
print(len("\ud83d\ude00"), "\ud83d\ude00" == "\U0001f600")
