# An f-string may reuse its quotes, and hold comments and newlines.
names = ["a", "b"]
print(f"{", ".join(f"<{name}>" for name in names)} {
    1 + 1  # two
} {"\n"!r}")
