# An f-string may reuse its quotes, and hold comments and newlines.
# level: language
# needs:
# exercises: tok_get_fstring_mode
# since:
names = ["a", "b"]
print(f"{", ".join(f"<{name}>" for name in names)} {
    1 + 1  # two
} {"\n"!r}")
