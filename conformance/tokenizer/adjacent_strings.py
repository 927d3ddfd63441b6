# Adjacent literals are joined before any operator, each with its own prefix.
# level: language
# needs: bytes
# exercises: _PyPegen_concatenate_strings
# since: 3.9
print("a" 'b' * 2, "\x41" r"\x41", b"e" b"f")
