# One bad character is shown by an escape of the right width.
# level: detail
# needs: builtin UnicodeEncodeError, builtin UnicodeTranslateError
# exercises: UnicodeEncodeError_str
# since: 3.9
for c in "aé€\U0001f600":
    print(UnicodeEncodeError("c", c, 0, 1, "r"), "/", UnicodeTranslateError(c, 0, 1, "r"))
