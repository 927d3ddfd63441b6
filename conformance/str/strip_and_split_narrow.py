# Narrow pieces of wide text are the same keys as narrow literals.
# level: language
# needs:
# exercises: _PyUnicode_FromUCS2
# since: 3.9
keys = {"a": 1, "\xe9": 2}
print(
    keys["\u3000a".strip()],
    keys["\xe9\u20aca".split("\u20ac")[0]],
    keys["\U0001f600a".partition("\U0001f600")[2]],
)
