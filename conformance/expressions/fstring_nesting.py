# An f-string may reuse its quotes, and hold comments and newlines.
# level: language
# needs: generator-expressions, f-strings
# exercises: tok_get_fstring_mode
# since: 3.12
names = ["a", "b"]
print(f"{", ".join(f"<{name}>" for name in names)} {
    1 + 1  # two
} {"\n"!r}")
