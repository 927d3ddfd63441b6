# Replacing the only wide character leaves ASCII.
# level: language
# needs:
# exercises: unicode_adjust_maxchar
# since: 3.9
s = "a\U0001f600b".replace("\U0001f600", "-")
print(s == "a-b", s.isascii(), "\xe9ab".replace("\xe9", "").isascii())
