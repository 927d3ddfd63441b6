# The `is…` methods follow Unicode 16.0, and most are false for an empty string.
# level: language
# needs: comprehensions, builtin ascii, builtin getattr, builtin sorted, builtin str, builtin vars
# exercises: unicode_isalpha_impl
# since: 3.14
names = [name for name in sorted(vars(str)) if name.startswith("is")]
for text in "", "a1", "A b", "Ab Cd", "ǅ", "²", "½", "٣", "_é", "\x85", "\xad", "\U00010d40":
    print(ascii(text), [name for name in names if getattr(text, name)()])
