# Adjacent literals are joined before any operator, each with its own prefix.
# level: language
# needs:
# exercises: _PyPegen_concatenate_strings
# since:
print("a" 'b' * 2, "\x41" r"\x41", b"e" b"f")
