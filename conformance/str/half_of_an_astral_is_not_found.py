# An astral character does not contain its UTF-16 surrogates.
# level: language
# needs: builtin len
# exercises: find_char
# since: 3.9
s = "\U0001f600"
print("\ud83d" in s, s.startswith("\ud83d"), s.find("\ude00"), len(s.strip("\ud83d\ude00")))
