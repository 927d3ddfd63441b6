# Unicode spaces and the separators 0x1c to 0x1f split, and a zero-width space does not.
# level: language
# needs: builtin len
# exercises: split_whitespace
# since: 3.9
print(len("a\xa0b\u2003c\x1cd\x1fe\x85f\u3000g".split()), len("a\u200bb\ufeffc".split()))
